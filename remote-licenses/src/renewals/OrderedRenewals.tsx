import type { Order } from '@portal/shared-contracts/orders';
import { RENEWAL_SKIP_LABELS } from '@portal/shared-contracts/renewals';
import type { OrderRenewals } from '@portal/shared-contracts/renewals';
import { useLabels } from '@portal/shared-ui/core';
import { Section, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Grid } from '../parts/Grid';
import { useSalesT } from '../sales-locales';

interface OrderedRenewalsProps {
  order: Order;
  renewals: OrderRenewals;
}

/** What paying an order will renew, or what it did. */
export function OrderedRenewals({ order, renewals }: OrderedRenewalsProps): ReactNode {
  const t = useSalesT();
  const reasons = useLabels(RENEWAL_SKIP_LABELS);
  const { ordered, renewed, skipped } = renewals;
  const unpaid = order.state === 'pending' ? 'ordered.pending' : 'ordered.unpaid';

  return (
    <Section title={t('renewals.title')}>
      <p>
        {order.paid_at ? t('ordered.paid', { renewed, ordered }) : t(unpaid, { count: ordered })}
      </p>
      {skipped.length > 0 && (
        <>
          <p>{t('ordered.skipped')}</p>
          <Grid
            scrolls
            label={t('ordered.skipped')}
            headings={[t('ordered.camera'), t('ordered.reason')]}
            rows={skipped.map(({ id, camera, customer, reason }) => ({
              key: id,
              cells: [
                <TwoLines detail={customer.name}>{camera.name}</TwoLines>,
                reasons.of(reason),
              ],
            }))}
          />
        </>
      )}
    </Section>
  );
}
