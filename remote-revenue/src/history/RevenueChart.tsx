import type { Statement } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat, useLanguage } from '@portal/shared-ui/core';
import { Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { axisTicks } from './axis-ticks';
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
  const ticks = axisTicks(Math.max(0, ...months.map(({ recurring }) => recurring)));
  const highest = Math.max(...ticks);
  const dollars = new Intl.NumberFormat(useLanguage(), {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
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
      <div className={styles.chart}>
        <div className={styles.axis} aria-hidden>
          {ticks.map((cents) => (
            <span key={cents}>{dollars.format(cents / 100)}</span>
          ))}
        </div>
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
      </div>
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
