import { useSearchParams } from '@portal/shared-ui/core';
import { Columns, Loaded, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { RevenuePage } from '../account/RevenuePage';
import { useT } from '../locales';
import { PaymentList } from './PaymentList';
import { RevenueChart } from './RevenueChart';
import { StatementCard } from './StatementCard';

const CHART_MONTHS = 12;

export default function HistoryPage(): ReactNode {
  const t = useT();
  const read = useRead('GET /cf/v1/dealer-management/statements', {}, { live: ['revenue'] });
  const months = read.data?.months ?? [];
  // The statement follows the list's month filter.
  const [search] = useSearchParams();
  const shown = months.find(({ month }) => month === search.get('month')) ?? months.at(-1);

  return (
    <RevenuePage title={t('history.title')} description={t('history.description')}>
      <Loaded read={read}>
        {({ time_zone }) =>
          shown && (
            <Columns minWidth={400}>
              <RevenueChart months={months.slice(-CHART_MONTHS)} chosen={shown.month} />
              <StatementCard statement={shown} isOpen={shown === months.at(-1)} zone={time_zone} />
            </Columns>
          )
        }
      </Loaded>
      <PaymentList months={months.map(({ month }) => month).reverse()} />
    </RevenuePage>
  );
}
