import { PAYMENT_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import type { PaymentStatus } from '@portal/shared-contracts/revenue';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './PaymentList.module.css';
import { useMonthName } from './use-month-name';

const TONES: Record<PaymentStatus, Tone> = {
  paid: 'good',
  failed: 'bad',
  refund: 'warn',
  dispute: 'warn',
  refund_failed: 'info',
};

export function PaymentList({ months }: { months: string[] }): ReactNode {
  const t = useT();
  const { date, money } = useFormat();
  const nameOf = useMonthName();
  const statuses = useLabels(PAYMENT_STATUS_LABELS);
  const amount = (cents: number): string | null => (cents === 0 ? null : money(cents));

  return (
    <DataList
      operation="GET /cf/v1/dealer-management/payments"
      label={t('history.title')}
      searchLabel={t('history.search')}
      defaultSort="-posted_at"
      live={['revenue']}
      filters={[
        {
          kind: 'choice',
          name: 'month',
          label: t('history.month'),
          options: months.map((month) => ({ value: month, label: nameOf(month) })),
        },
        {
          kind: 'record',
          name: 'customerId',
          label: t('column.customer'),
          source: () => ({
            operation: 'GET /cf/v1/dealer-management/customers',
            labelOf: ({ name }: { name: string }) => name,
          }),
        },
        { kind: 'choice', name: 'status', label: t('column.status'), options: statuses.options },
      ]}
      columns={[
        {
          title: t('column.customer'),
          truncate: true,
          width: 130,
          render: ({ customer, plan, cameras }) => (
            <TwoLines detail={t('history.plan', { plan: plan.name, count: cameras })}>
              <strong>{customer.name}</strong>
            </TwoLines>
          ),
        },
        {
          title: t('column.date'),
          summary: ({ posted_at, status }) => (
            <>
              {date(posted_at)} <Badge tone={TONES[status]}>{statuses.of(status)}</Badge>
            </>
          ),
          sort: 'posted_at',
          noWrap: true,
          render: ({ posted_at, status }) => (
            <TwoLines detail={<Badge tone={TONES[status]}>{statuses.of(status)}</Badge>}>
              {date(posted_at)}
            </TwoLines>
          ),
        },
        {
          title: t('column.ids'),
          truncate: true,
          width: 90,
          render: ({ subscription_id, transaction_id, transfer_id }) => (
            <div className={styles.ids}>
              <div title={subscription_id}>{subscription_id}</div>
              <div title={transaction_id}>{transaction_id}</div>
              {transfer_id && <div title={transfer_id}>{transfer_id}</div>}
            </div>
          ),
        },
        { title: t('amount.gross'), numeric: true, render: (row) => amount(row.gross) },
        {
          title: t('amount.discount'),
          numeric: true,
          render: (row) => <TwoLines detail={row.code}>{amount(row.discount)}</TwoLines>,
        },
        {
          title: t('amount.charged'),
          sort: 'charged',
          numeric: true,
          render: (row) => amount(row.charged),
        },
        { title: t('amount.platform'), numeric: true, render: (row) => amount(row.platform) },
        {
          title: t('amount.dealer_net'),
          main: true,
          sort: 'dealer_net',
          numeric: true,
          render: (row) => (
            <TwoLines detail={row.is_transfer_pending && t('history.transfer-pending')}>
              {row.status !== 'failed' && <strong>{money(row.dealer_net)}</strong>}
            </TwoLines>
          ),
        },
      ]}
      empty={{ title: t('history.empty'), description: t('history.empty-hint') }}
    />
  );
}
