import {
  BILLED_STATUSES,
  SUBSCRIPTION_STATUS_LABELS,
  SUBSCRIPTION_STATUS_TONES,
} from '@portal/shared-contracts/revenue';
import type { Subscription } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat, useLabels } from '@portal/shared-ui/core';
import {
  Badge,
  Details,
  Loaded,
  LoadingState,
  Row,
  TwoLines,
  useRead,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './SubscriptionFacts.module.css';

function Facts({ subscription }: { subscription: Subscription }): ReactNode {
  const t = useT();
  const { date, money, number } = useFormat();
  const statuses = useLabels(SUBSCRIPTION_STATUS_LABELS);
  const { customer, plan, status, period_end, next_charge } = subscription;
  const day = period_end && date(period_end);

  function ending(): string | undefined {
    if (!day) return undefined;
    if (status === 'cancelled') return t('subscription.ended', { day });
    return subscription.is_ending ? t('subscription.ends', { day }) : undefined;
  }

  return (
    <Details
      items={[
        [
          t('subscription.title'),
          <TwoLines detail={t('subscription.price', { price: money(subscription.price) })}>
            <Link to={revenueLinks.subscriptionPlans({ q: customer.name })}>{plan.name}</Link>
          </TwoLines>,
        ],
        [
          t('subscription.status'),
          <TwoLines detail={ending()}>
            <Badge tone={SUBSCRIPTION_STATUS_TONES[status]}>{statuses.of(status)}</Badge>
          </TwoLines>,
        ],
        [t('subscription.cameras'), number(subscription.cameras)],
        [
          t('subscription.next-charge'),
          next_charge !== null && <TwoLines detail={day}>{money(next_charge)}</TwoLines>,
        ],
        [t('subscription.code'), subscription.code],
      ]}
    />
  );
}

/** The subscription that is being billed or, without one, the latest. */
export function SubscriptionFacts({ customerId }: { customerId: string }): ReactNode {
  const t = useT();
  const read = useRead(
    'GET /cf/v1/dealer-management/subscriptions',
    { query: { customerId, sort: '-created_at' } },
    { live: ['revenue'] },
  );
  const none = (
    <Row>
      {t('subscription.none')}
      <Link to={revenueLinks.subscriptionPlans()}>{t('subscription.plans')}</Link>
    </Row>
  );

  return (
    <div className={styles.subscription}>
      {read.isPending ? (
        <LoadingState lines={1} />
      ) : (
        <Loaded read={read}>
          {({ results }) => {
            const shown =
              results.find(({ status }) => BILLED_STATUSES.includes(status)) ?? results[0];
            if (!shown) return <Details items={[[t('subscription.title'), none]]} />;
            return <Facts subscription={shown} />;
          }}
        </Loaded>
      )}
    </div>
  );
}
