import { useFormat } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { TwoLines } from '@portal/shared-ui/page';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';
import { HistoryPage } from './HistoryPage';

export default function RedeemedKeysPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const nameOf = useLicenseName();

  return (
    <HistoryPage>
      <DataList
        operation="GET /cf/v1/dealer-management/redeemed_keys"
        label={t('history.keys')}
        searchLabel={t('keys.search')}
        defaultSort="-redeemed_at"
        live={['licenses']}
        filters={[{ kind: 'time', label: t('license.time') }]}
        columns={[
          { title: t('keys.key'), render: ({ ending }) => <strong>•••• {ending}</strong> },
          {
            title: t('license.name'),
            summary: true,
            render: (key) => <TwoLines detail={key.sku}>{nameOf(key)}</TwoLines>,
          },
          {
            title: t('license.quantity'),
            summary: true,
            sort: 'quantity',
            numeric: true,
            render: ({ quantity }) => format.number(quantity),
          },
          { title: t('keys.by'), render: ({ redeemed_by }) => redeemed_by },
          {
            title: t('license.time'),
            sort: 'redeemed_at',
            noWrap: true,
            render: ({ redeemed_at }) => format.dateTime(redeemed_at),
          },
        ]}
        empty={{ icon: <Ticket />, title: t('keys.empty') }}
      />
    </HistoryPage>
  );
}
