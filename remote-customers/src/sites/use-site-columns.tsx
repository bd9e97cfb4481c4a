import { SITE_HEALTH_LABELS } from '@portal/shared-contracts/customers';
import type { SiteHealth } from '@portal/shared-contracts/customers';
import { links } from '@portal/shared-contracts/routes';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { Link, useLabels } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { OnlineCount } from '../customer/figures';
import { useT } from '../locales';

export const SITES = 'GET /cf/v1/dealer-management/sites';

type SiteColumn = ColumnOf<typeof SITES>;

const TONES: Record<SiteHealth, Tone> = {
  online: 'good',
  offline: 'bad',
  not_recording: 'bad',
  waiting: 'neutral',
  restricted: 'warn',
};

/** The site's name, then whatever the list has to add, then the rest. */
export function useSiteColumns(...afterName: SiteColumn[]): SiteColumn[] {
  const t = useT();
  const healths = useLabels(SITE_HEALTH_LABELS);
  return [
    {
      title: t('site.site'),
      sort: 'name',
      render: ({ name, address }) => (
        <TwoLines detail={address}>
          <strong>{name}</strong>
        </TwoLines>
      ),
    },
    ...afterName,
    {
      title: t('site.health'),
      render: ({ health }) => <Badge tone={TONES[health]}>{healths.of(health)}</Badge>,
    },
    {
      title: t('customer.devices'),
      noWrap: true,
      render: ({ id, customer_id, devices, devices_online }) => (
        <Link to={links.devices({ customerId: customer_id, siteId: id })}>
          <OnlineCount total={devices} online={devices_online} />
        </Link>
      ),
    },
    { title: t('site.time-zone'), render: ({ timezone }) => formatTimeZone(timezone) },
    {
      title: t('site.managers'),
      render: ({ managers }) => managers.map(({ name }) => name).join(', '),
    },
  ];
}
