import { customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { Link } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { TwoLines } from '@portal/shared-ui/page';
import { OnlineCount } from '../customer/figures';
import { useT } from '../locales';
import { SiteBadge } from './SiteBadge';

export const SITES = 'GET /cf/v1/dealer-management/sites';

type SiteColumn = ColumnOf<typeof SITES>;

/** The site's name, then whatever the list has to add, then the rest. */
export function useSiteColumns(...afterName: SiteColumn[]): SiteColumn[] {
  const t = useT();
  return [
    {
      title: t('site.site'),
      truncate: true,
      width: 170,
      sort: 'name',
      render: ({ id, name, address }) => (
        <TwoLines detail={address}>
          <Link to={customerLinks.sitePage(id)}>
            <strong>{name}</strong>
          </Link>
        </TwoLines>
      ),
    },
    ...afterName,
    {
      title: t('site.health'),
      main: true,
      render: ({ health }) => <SiteBadge health={health} />,
    },
    {
      title: t('customer.devices'),
      summary: true,
      noWrap: true,
      render: ({ id, customer_id, devices, devices_online }) => (
        <Link to={deviceLinks.devices({ customerId: customer_id, siteId: id })}>
          <OnlineCount total={devices} online={devices_online} />
        </Link>
      ),
    },
    { title: t('site.time-zone'), render: ({ timezone }) => formatTimeZone(timezone) },
    {
      title: t('site.managers'),
      truncate: true,
      width: 90,
      render: ({ managers }) => managers.map(({ name }) => name).join(', '),
    },
  ];
}
