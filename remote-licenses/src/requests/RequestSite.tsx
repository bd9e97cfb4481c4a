import type { LicenseRequest } from '@portal/shared-contracts/license-requests';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Link } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function RequestSite({ site }: Pick<LicenseRequest, 'site'>): ReactNode {
  const t = useT();
  if (!site) return t('license.all-sites');
  return <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>;
}
