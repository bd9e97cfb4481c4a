import { accountLinks } from './account-links';
import { alertLinks } from './alert-links';
import { apiLinks } from './api-links';
import { customerLinks } from './customer-links';
import { deviceLinks } from './device-links';
import { discoverLinks } from './discover-links';
import { gatewayPageLinks } from './gateway-page-links';
import { integrationLinks } from './integration-links';
import { licenseLinks } from './license-links';
import { revenueLinks } from './revenue-links';
import { shellLinks } from './shell-links';
import { workLinks } from './work-links';

/** Every link. A build that imports this changes with any of them, so import a domain's own. */
export const links = {
  ...shellLinks,
  ...accountLinks,
  ...gatewayPageLinks,
  ...customerLinks,
  ...alertLinks,
  ...apiLinks,
  ...deviceLinks,
  ...discoverLinks,
  ...integrationLinks,
  ...licenseLinks,
  ...revenueLinks,
  ...workLinks,
};
