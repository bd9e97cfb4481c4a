import type { Order } from '@portal/shared-contracts/orders';
import { useAccount, useFormat } from '@portal/shared-ui/core';
import { Badge, Details, Section, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Grid } from '../parts/Grid';
import { useLicenseName } from '../parts/use-license-name';
import styles from './receipt.module.css';

export function Receipt({ order }: { order: Order }): ReactNode {
  const t = useT();
  const { dateTime, money, number } = useFormat();
  const nameOf = useLicenseName();
  const dealer = useAccount()?.organization;
  const { total, refunded } = order;

  const sums: [label: string, cents: number][] = [[t('cart.total'), total]];
  if (refunded > 0) sums.push([t('order.refunded'), -refunded], [t('order.net'), total - refunded]);

  return (
    <Section
      title={t(order.paid_at ? 'order.receipt' : 'order.summary')}
      description={t('ui.product')}
      actions={order.is_test && <Badge tone="warn">{t('cart.test')}</Badge>}
    >
      <Details
        items={[
          [t('order.billed-to'), <TwoLines detail={dealer?.tpp_number}>{dealer?.name}</TwoLines>],
          [t('order.number'), order.number],
          [t('order.reference'), order.reference_number],
          [t('order.placed-by'), order.placed_by],
          [t('order.placed'), dateTime(order.created_at)],
          [t('order.paid'), order.paid_at && dateTime(order.paid_at)],
          [t('order.payment'), order.payment_id],
          [t('license.note'), order.note],
        ]}
      />
      <Grid
        numeric
        label={t('order.summary')}
        headings={[
          t('license.name'),
          t('license.quantity'),
          t('order.unit-price'),
          t('order.amount'),
        ]}
        rows={order.items.map((item) => ({
          key: item.sku,
          cells: [
            <TwoLines detail={item.sku}>{nameOf(item)}</TwoLines>,
            number(item.quantity),
            money(item.unit_price),
            money(item.amount),
          ],
        }))}
      />
      <dl className={styles.sums}>
        {sums.map(([label, cents]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{money(cents)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
