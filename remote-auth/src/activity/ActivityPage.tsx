import { ACTIVITY_LABELS, AUTHOR_LABELS } from '@portal/shared-contracts/activity';
import type { RowOf } from '@portal/shared-contracts/api';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Page, TwoLines } from '@portal/shared-ui/page';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { nameOf } from '../users/name-of';

export default function ActivityPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const actions = useLabels(ACTIVITY_LABELS);
  const authors = useLabels(AUTHOR_LABELS);

  return (
    <Page title={t('activity.title')} description={t('activity.description')}>
      <DataList
        operation="GET /cf/v1/dealer-management/activity"
        label={t('activity.title')}
        searchLabel={t('activity.search')}
        defaultSort="-at"
        live={['account', 'customers', 'devices', 'alerts', 'licenses', 'revenue']}
        filters={[
          {
            kind: 'record',
            name: 'authorId',
            label: t('activity.who'),
            source: () => ({
              operation: 'GET /cf/v1/dealer-management/technicians',
              labelOf: nameOf,
            }),
          },
          { kind: 'choice', name: 'action', label: t('activity.action'), options: actions.options },
          {
            kind: 'record',
            name: 'customerId',
            label: t('activity.customer'),
            source: () => ({
              operation: 'GET /cf/v1/dealer-management/customers',
              labelOf: ({ name }: RowOf<'GET /cf/v1/dealer-management/customers'>) => name,
            }),
          },
          { kind: 'time', label: t('activity.when') },
        ]}
        columns={[
          { title: t('activity.action'), render: ({ summary }) => <strong>{summary}</strong> },
          { title: t('activity.target'), summary: true, render: ({ target_name }) => target_name },
          { title: t('activity.customer'), render: ({ customer_name }) => customer_name },
          {
            title: t('activity.who'),
            summary: true,
            noWrap: true,
            render: ({ author_kind: kind, author_name: name }) => (
              <TwoLines detail={name && kind !== 'user' && authors.of(kind)}>
                {name || authors.of(kind)}
              </TwoLines>
            ),
          },
          {
            title: t('activity.when'),
            summary: true,
            sort: 'at',
            noWrap: true,
            render: ({ at }) => format.dateTime(at),
          },
        ]}
        empty={{ icon: <History />, title: t('activity.empty') }}
      />
    </Page>
  );
}
