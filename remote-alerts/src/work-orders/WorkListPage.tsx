import { workLinks } from '@portal/shared-contracts/routes';
import {
  WORK_PRIORITY_LABELS,
  WORK_STATE_LABELS,
  WORK_VIEWS,
} from '@portal/shared-contracts/work-orders';
import { Link, useLabels } from '@portal/shared-ui/core';
import { DataList, placeFilters } from '@portal/shared-ui/list';
import { FirstCustomerButton, TwoLines } from '@portal/shared-ui/page';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { PriorityBadge, VisitTime, WorkStateBadge } from './parts';
import { useAssigneeOptions } from './use-assignee-options';
import { WorkPages } from './WorkPages';

export default function WorkListPage(): ReactNode {
  const t = useT();
  const states = useLabels(WORK_STATE_LABELS);
  const priorities = useLabels(WORK_PRIORITY_LABELS);
  const views = WORK_VIEWS.map((value) => ({ value, label: t(`work.view.${value}`) }));

  return (
    <WorkPages>
      <DataList
        operation="GET /cf/v1/dealer-management/work_orders"
        label={t('work.title')}
        searchLabel={t('work.search')}
        defaultSort="-number"
        live={['work', 'customers']}
        filters={[
          {
            kind: 'choice',
            name: 'state',
            label: t('work.state'),
            options: [...views, ...states.options],
          },
          {
            kind: 'choice',
            name: 'assigneeId',
            label: t('work.technician'),
            options: useAssigneeOptions(),
          },
          {
            kind: 'choice',
            name: 'priority',
            label: t('work.priority'),
            options: priorities.options,
          },
          ...placeFilters({ customer: t('work.customer'), site: t('work.site') }),
        ]}
        columns={[
          {
            title: t('work.what'),
            sort: 'number',
            render: ({ id, number, title, from_customer }) => (
              <TwoLines detail={from_customer ? `${number} · ${t('work.from-customer')}` : number}>
                <Link to={workLinks.workOrder(id)}>
                  <strong>{title}</strong>
                </Link>
              </TwoLines>
            ),
          },
          {
            title: t('work.where'),
            summary: ({ customer }) => customer.name,
            render: ({ customer, site }) => <TwoLines detail={site.name}>{customer.name}</TwoLines>,
          },
          {
            title: t('work.state'),
            sort: 'priority',
            main: true,
            render: ({ state, priority, closed_at }) => (
              <>
                <WorkStateBadge state={state} />{' '}
                {!closed_at && <PriorityBadge priority={priority} />}
              </>
            ),
          },
          { title: t('work.technician'), summary: true, render: ({ assignee }) => assignee?.name },
          {
            title: t('work.when'),
            sort: 'starts_at',
            render: (order) => order.starts_at && <VisitTime order={order} />,
          },
        ]}
        empty={{
          icon: <Wrench />,
          title: t('work.empty'),
          description: t('work.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
    </WorkPages>
  );
}
