import type { Statement } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './RevenueChart.module.css';
import { useMonthName } from './use-month-name';

export function RevenueChart({
  months,
  chosen,
}: {
  months: Statement[];
  chosen: string;
}): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const nameOf = useMonthName();
  const highest = Math.max(1, ...months.map(({ recurring }) => recurring));
  const current = months.find(({ month }) => month === chosen);

  function bar(cents: number, className?: string): ReactNode {
    const height = (100 * cents) / highest;
    return (
      <rect
        className={className}
        x="18%"
        width="64%"
        y={`${100 - height}%`}
        height={`${height}%`}
      />
    );
  }

  return (
    <Section title={t('chart.title')} description={t('chart.description')}>
      <ol className={styles.bars}>
        {months.map(({ month, recurring, recurring_net }) => {
          const label = t('chart.bar', {
            month: nameOf(month),
            total: money(recurring),
            earned: money(recurring_net),
          });
          return (
            <li key={month}>
              <Link
                to={revenueLinks.paymentHistory({ month })}
                title={label}
                aria-label={label}
                aria-current={month === chosen}
              >
                <svg aria-hidden>
                  {bar(recurring, styles.platform)}
                  {bar(recurring_net, styles.earnings)}
                </svg>
                {nameOf(month, 'short')}
              </Link>
            </li>
          );
        })}
      </ol>
      <p className={styles.legend}>
        {current && (
          <strong>
            {nameOf(chosen)} · {money(current.recurring)}
          </strong>
        )}
        <span className={styles.earnings}>{t('amount.dealer_net')}</span>
        <span className={styles.platform}>{t('amount.platform')}</span>
      </p>
    </Section>
  );
}
