import { EXPIRY_WINDOWS } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { useFormat } from '@portal/shared-ui/core';
import { Columns, ErrorState, Stat, useRead } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

/** Cameras that will soon need a license or need one now. Each figure leads to its cameras. */
export function ExpiryFigures(): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const read = useRead('GET /cf/v1/dealer-management/license_summary', {}, { live: ['licenses'] });
  if (read.isLoadingError) return <ErrorState read={read} />;
  const summary = read.data;

  const figure = (label: string, to: string, count?: number, tone?: Tone): ReactNode => (
    <Stat
      key={to}
      label={label}
      to={to}
      value={count === undefined ? undefined : number(count)}
      detail={t('pool.cameras', { count: count ?? 0 })}
      tone={count ? tone : undefined}
    />
  );

  return (
    <Columns minWidth={150}>
      {EXPIRY_WINDOWS.map((days) =>
        figure(
          t('pool.expiring', { days }),
          licenseLinks.licenseAssignment({ expiring: days }),
          summary?.expiring[days],
          days === '30' ? 'warn' : undefined,
        ),
      )}
      {(['grace', 'unlicensed'] as const).map((coverage) =>
        figure(
          t(`pool.${coverage}`),
          licenseLinks.licenseAssignment({ coverage }),
          summary?.cameras[coverage],
          'bad',
        ),
      )}
    </Columns>
  );
}
