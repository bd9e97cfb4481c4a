import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { TwoLines } from '@portal/shared-ui/page';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { HistoryPage } from './HistoryPage';
import { OrderBadge } from './OrderBadge';

export default function OrderListPage(): ReactNode {
  const t = useT();
  const { date, dateTime, money } = useFormat();
  const states = useLabels(ORDER_STATE_LABELS);

  return (
    <HistoryPage>
      <DataList
        operation="GET /cf/v1/dealer-management/orders"
        label={t('history.orders')}
        searchLabel={t('orders.search')}
        defaultSort="-created_at"
        live={['licenses']}
        filters={[
          { kind: 'choice', name: 'state', label: t('license.status'), options: states.options },
          { kind: 'time', label: t('license.time') },
        ]}
        columns={[
          {
            title: t('order.number'),
            noWrap: true,
            render: ({ id, number }) => (
              <Link to={licenseLinks.order(id)}>
                <strong>{number}</strong>
              </Link>
            ),
          },
          {
            title: t('order.placed'),
            summary: (order) => date(order.created_at),
            sort: 'created_at',
            noWrap: true,
            render: (order) => (
              <TwoLines detail={order.placed_by}>{dateTime(order.created_at)}</TwoLines>
            ),
          },
          {
            title: t('license.quantity'),
            truncate: true,
            width: 120,
            render: ({ items }) => (
              <TwoLines detail={items.map(({ sku }) => sku).join(', ')}>
                {t('orders.licenses', {
                  count: items.reduce((sum, { quantity }) => sum + quantity, 0),
                })}
              </TwoLines>
            ),
          },
          { title: t('order.reference'), render: (order) => order.reference_number },
          {
            title: t('license.status'),
            summary: true,
            render: ({ state }) => <OrderBadge state={state} />,
          },
          {
            title: t('cart.total'),
            main: true,
            sort: 'total',
            numeric: true,
            render: ({ total, refunded }) => (
              <TwoLines
                detail={refunded > 0 && t('order.refunded-amount', { amount: money(refunded) })}
              >
                {money(total)}
              </TwoLines>
            ),
          },
        ]}
        empty={{
          icon: <ReceiptText />,
          title: t('orders.empty'),
          description: t('orders.empty-hint'),
        }}
      />
    </HistoryPage>
  );
}
