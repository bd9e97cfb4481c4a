import type { Site } from '@portal/shared-contracts/customers';
import { alertLinks } from '@portal/shared-contracts/routes';
import { Link } from '@portal/shared-ui/core';
import { Loaded, Muted, Section, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { FaultList } from '../devices/FaultList';
import { useT } from '../locales';

const SHOWN = 5;

export function SiteAlerts({ site }: { site: Site }): ReactNode {
  const t = useT();
  const place = { customerId: site.customer_id, siteId: site.id };
  const read = useRead(
    'GET /cf/v1/dealer-management/alerts',
    { query: { siteId: site.id, state: 'open', limit: SHOWN } },
    { live: ['alerts'] },
  );
  const count = read.data?.total ?? 0;

  return (
    <Section
      title={t('customer.open-alerts')}
      actions={
        count > SHOWN ? (
          <Link to={alertLinks.alerts({ ...place, state: 'open' })}>
            {t('site.more-alerts', { count })}
          </Link>
        ) : (
          <Link to={alertLinks.alerts({ ...place, view: 'all' })}>{t('site.all-alerts')}</Link>
        )
      }
    >
      <Loaded read={read}>
        {({ results }) =>
          results.length === 0 ? (
            <Muted>{t('site.no-alerts')}</Muted>
          ) : (
            <FaultList
              faults={results.map(({ id, type, opened_at, device }) => ({
                type,
                device,
                since: opened_at,
                alert_id: id,
              }))}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
