import { revenueLinks } from '@portal/shared-contracts/routes';
import { useNavigate, useSearchParams } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import { Loaded, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { RevenuePage } from '../account/RevenuePage';
import { StatementPdfButton } from '../history/StatementPdfButton';
import { useMonthName } from '../history/use-month-name';
import { useT } from '../locales';
import { MarginList } from './MarginList';
import { MarginSummary } from './MarginSummary';
import { useWording } from './wording';

export default function MonthEndPage(): ReactNode {
  const t = useT();
  const say = useWording();
  const nameOf = useMonthName();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const read = useRead('GET /cf/v1/dealer-management/statements', {}, { live: ['revenue'] });
  const months = read.data?.months.map(({ month }) => month).reverse() ?? [];
  const [current, lastWhole] = months;
  // Before the first payment there is no statement, and the gateway gives this month.
  const month = months.find((each) => each === search.get('month')) ?? lastWhole ?? current;

  function choose(chosen: string): void {
    const { page, ...filters } = Object.fromEntries(search);
    void navigate(revenueLinks.monthEnd({ ...filters, month: chosen }));
  }

  return (
    <RevenuePage
      title={say('title')}
      description={say('description')}
      actions={
        month && (
          <>
            <Select
              aria-label={t('history.month')}
              popupMatchSelectWidth={false}
              value={month}
              options={months.map((value) => ({ value, label: nameOf(value) }))}
              onChange={choose}
            />
            <StatementPdfButton month={month} />
          </>
        )
      }
    >
      <Loaded read={read}>
        {() => (
          <>
            <MarginSummary month={month} isOpen={month === current} />
            <MarginList month={month} />
          </>
        )}
      </Loaded>
    </RevenuePage>
  );
}
