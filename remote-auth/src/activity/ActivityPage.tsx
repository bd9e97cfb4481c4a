import { ACTIVITY_LABELS, AUTHOR_LABELS } from '@portal/shared-contracts/activity';
import type { RowOf } from '@portal/shared-contracts/api';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Page, TwoLines } from '@portal/shared-ui/page';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../users/name-of';
import { useWording } from './wording';

export default function ActivityPage(): ReactNode {
  const w = useWording();
  const format = useFormat();
  const actions = useLabels(ACTIVITY_LABELS);
  const authors = useLabels(AUTHOR_LABELS);

  return (
    <Page title={w('title')} description={w('description')}>
      <DataList
        operation="GET /cf/v1/dealer-management/activity"
        label={w('title')}
        searchLabel={w('search')}
        defaultSort="-at"
        live={['account', 'customers', 'devices', 'alerts', 'licenses', 'revenue']}
        filters={[
          {
            kind: 'record',
            name: 'authorId',
            label: w('who'),
            source: () => ({
              operation: 'GET /cf/v1/dealer-management/technicians',
              labelOf: nameOf,
            }),
          },
          { kind: 'choice', name: 'action', label: w('action'), options: actions.options },
          {
            kind: 'record',
            name: 'customerId',
            label: w('customer'),
            source: () => ({
              operation: 'GET /cf/v1/dealer-management/customers',
              labelOf: ({ name }: RowOf<'GET /cf/v1/dealer-management/customers'>) => name,
            }),
          },
          { kind: 'time', label: w('when') },
        ]}
        columns={[
          { title: w('action'), render: ({ summary }) => <strong>{summary}</strong> },
          { title: w('target'), summary: true, render: ({ target_name }) => target_name },
          { title: w('customer'), render: ({ customer_name }) => customer_name },
          {
            title: w('who'),
            summary: true,
            noWrap: true,
            render: ({ author_kind: kind, author_name: name, address }) => (
              <TwoLines
                detail={[name && kind !== 'user' && authors.of(kind), address]
                  .filter(Boolean)
                  .join(' · ')}
              >
                {name || authors.of(kind)}
              </TwoLines>
            ),
          },
          {
            title: w('when'),
            summary: true,
            sort: 'at',
            noWrap: true,
            render: ({ at }) => format.dateTime(at),
          },
        ]}
        empty={{ icon: <History />, title: w('empty') }}
      />
    </Page>
  );
}
