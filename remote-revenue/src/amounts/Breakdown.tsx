import type { RevenueSplit } from '@portal/shared-contracts/revenue';
import { useFormat } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './Breakdown.module.css';

/** From shared revenue down to earnings, as a sum that can be checked by eye. */
export function Breakdown({
  amounts,
}: {
  amounts: RevenueSplit & { refunded?: number };
}): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const line = (label: string, cents: number, className?: string): ReactNode => (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{money(cents)}</dd>
    </div>
  );
  // Subtracted from zero, since a negated zero shows as -$0.00.
  const deduction = (label: string, cents: number): ReactNode => line(label, 0 - cents);
  const { refunded } = amounts;

  return (
    <dl className={styles.breakdown}>
      {line(t('amount.gross'), amounts.gross)}
      {deduction(t('amount.discount'), amounts.discount)}
      {refunded !== undefined && deduction(t('amount.refunded'), refunded)}
      {line(
        t(refunded === undefined ? 'amount.pays' : 'amount.charged'),
        amounts.charged,
        styles.total,
      )}
      {deduction(t('amount.platform'), amounts.platform)}
      {line(t('amount.dealer_net'), amounts.dealer_net, styles.total)}
    </dl>
  );
}
