import {
  BILLED_STATUSES,
  SUBSCRIPTION_STATUS_LABELS,
  SUBSCRIPTION_STATUS_TONES,
} from '@portal/shared-contracts/revenue';
import type { Plan, Subscription } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, FirstCustomerButton, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { SubscribedCameras, UndersubscribedBadge } from './SubscribedCameras';
import { SubscriptionActions } from './SubscriptionActions';

export function SubscriptionList({ plans }: { plans: Plan[] }): ReactNode {
  const t = useT();
  const { date, money } = useFormat();
  const statuses = useLabels(SUBSCRIPTION_STATUS_LABELS);

  function comingUp(row: Subscription): string | undefined {
    const { status, is_ending, period_end, plan, price, next_plan, proposed_plan } = row;
    if (!period_end) return undefined;
    const day = date(period_end);
    if (status === 'cancelled') return t('subscription.ended', { day });
    if (is_ending) return t('subscription.ends', { day });
    if (proposed_plan) return t('subscription.proposed', { plan: proposed_plan.name });
    const keepsPlan = next_plan.id === plan.id && next_plan.price === price;
    return keepsPlan ? undefined : t('subscription.next-plan', { plan: next_plan.name });
  }
  const isChanging = (row: Subscription): boolean =>
    row.next_cameras !== row.cameras && BILLED_STATUSES.includes(row.status) && !row.is_ending;

  return (
    <DataList
      operation="GET /cf/v1/dealer-management/subscriptions"
      label={t('subscriptions.title')}
      searchLabel={t('subscriptions.search')}
      defaultSort="-created_at"
      live={['revenue']}
      filters={[
        { kind: 'choice', name: 'status', label: t('column.status'), options: statuses.options },
        {
          kind: 'choice',
          name: 'planId',
          label: t('plan.name'),
          options: plans.map(({ id, name }) => ({ value: id, label: name })),
        },
        {
          kind: 'record',
          name: 'codeId',
          label: t('column.code'),
          source: () => ({
            operation: 'GET /cf/v1/dealer-management/promotion_codes',
            labelOf: ({ code }: { code: string }) => code,
          }),
        },
        {
          kind: 'choice',
          name: 'flag',
          label: t('column.flag'),
          options: [{ value: 'undersubscribed', label: t('subscription.undersubscribed') }],
        },
      ]}
      columns={[
        {
          title: t('column.customer'),
          truncate: true,
          width: 150,
          sort: 'customer',
          render: ({ customer, plan, price }) => (
            <TwoLines detail={t('plan.option', { name: plan.name, price: money(price) })}>
              <Link to={revenueLinks.paymentHistory({ customerId: customer.id })}>
                <strong>{customer.name}</strong>
              </Link>
            </TwoLines>
          ),
        },
        {
          title: t('column.cameras'),
          summary: (row) => row.is_undersubscribed && <UndersubscribedBadge />,
          sort: 'cameras',
          numeric: true,
          noWrap: true,
          render: (row) => (
            <TwoLines
              detail={
                isChanging(row) && t('subscription.next-cameras', { count: row.next_cameras })
              }
            >
              <SubscribedCameras count={row.cameras} check={row} />
            </TwoLines>
          ),
        },
        { title: t('column.code'), noWrap: true, render: (row) => row.code },
        {
          title: t('column.status'),
          summary: true,
          noWrap: true,
          render: (row) => (
            <TwoLines detail={comingUp(row)}>
              <Badge tone={SUBSCRIPTION_STATUS_TONES[row.status]}>{statuses.of(row.status)}</Badge>
            </TwoLines>
          ),
        },
        {
          title: t('subscription.next-charge'),
          main: true,
          numeric: true,
          noWrap: true,
          render: ({ next_charge, period_end }) =>
            next_charge !== null && period_end ? (
              <TwoLines detail={date(period_end)}>{money(next_charge)}</TwoLines>
            ) : null,
        },
        {
          title: t('ui.actions'),
          actions: true,
          render: (row) => <SubscriptionActions subscription={row} plans={plans} />,
        },
      ]}
      empty={{
        title: t('subscriptions.empty'),
        description: t('subscriptions.empty-hint'),
        action: <FirstCustomerButton />,
      }}
    />
  );
}
