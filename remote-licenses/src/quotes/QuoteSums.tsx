import { useFormat } from '@portal/shared-ui/core';
import { Details, Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useSalesT } from '../sales-locales';

export function QuoteSums({ total, cost }: { total: number; cost: number }): ReactNode {
  const t = useSalesT();
  const { money } = useFormat();
  return (
    <>
      <Details
        items={[
          [t('total'), <strong>{money(total)}</strong>],
          [t('cost'), money(cost)],
          [t('margin'), money(total - cost)],
        ]}
      />
      <Muted>{t('quote.private')}</Muted>
    </>
  );
}
