import { AUTHOR_LABELS } from '@portal/shared-contracts/activity';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { TwoLines } from '@portal/shared-ui/page';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { CustomerProps } from './LoadedCustomer';

export default function ActivityTab({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const authors = useLabels(AUTHOR_LABELS);

  return (
    <DataList
      operation="GET /cf/v1/dealer-management/customer_activity"
      label={t('activity.title')}
      searchLabel={t('activity.search')}
      fixedQuery={{ customerId: customer.id }}
      defaultSort="-at"
      live={['customers', 'devices']}
      filters={[{ kind: 'time', label: t('activity.time') }]}
      columns={[
        {
          title: t('activity.what'),
          render: ({ summary, target_name }) => (
            <TwoLines detail={target_name !== customer.name && target_name}>
              <strong>{summary}</strong>
            </TwoLines>
          ),
        },
        {
          title: t('activity.who'),
          render: ({ author_name, author_kind }) => (
            <TwoLines detail={author_name && authors.of(author_kind)}>
              {author_name || authors.of(author_kind)}
            </TwoLines>
          ),
        },
        {
          title: t('activity.time'),
          sort: 'at',
          noWrap: true,
          render: ({ at }) => format.dateTime(at),
        },
      ]}
      empty={{ icon: <History />, title: t('activity.empty') }}
    />
  );
}
