import { revenueLinks } from '@portal/shared-contracts/routes';
import { useFormat } from '@portal/shared-ui/core';
import { Columns, Loaded, Stat, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useWording } from './wording';

interface MarginSummaryProps {
  month: string | undefined;
  /** The month is still running. */
  isOpen: boolean;
}

export function MarginSummary({ month, isOpen }: MarginSummaryProps): ReactNode {
  const t = useT();
  const say = useWording();
  const { money, number } = useFormat();
  const read = useRead(
    'GET /cf/v1/dealer-management/margins/summary',
    { query: { month } },
    { live: ['revenue', 'licenses'] },
  );

  return (
    <Loaded read={read}>
      {(totals) => (
        <Columns minWidth={160}>
          <Stat
            label={t('amount.dealer_net')}
            value={money(totals.dealer_net)}
            detail={say(isOpen ? 'so-far' : 'as-on-statement')}
            to={revenueLinks.paymentHistory({ month })}
          />
          <Stat
            label={say('cost')}
            value={money(totals.license_cost)}
            detail={say('whole-month')}
          />
          <Stat
            label={say('margin')}
            value={money(totals.margin)}
            detail={say('formula')}
            tone={totals.margin < 0 ? 'bad' : undefined}
          />
          {totals.unpriced_licenses > 0 && (
            <Stat
              label={say('unpriced')}
              value={number(totals.unpriced_licenses)}
              detail={say('unpriced-hint')}
            />
          )}
          {totals.unallocated_license_cost > 0 && (
            <Stat
              label={say('unallocated')}
              value={money(totals.unallocated_license_cost)}
              detail={say('unallocated-hint')}
            />
          )}
        </Columns>
      )}
    </Loaded>
  );
}
