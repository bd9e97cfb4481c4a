// Owns the catalogue, orders, licenses, trials and license requests.
import { licenseRequestsFeature } from './license-requests/routes';
import { licensesFeature } from './licenses/routes';
import { ordersFeature } from './orders/routes';
import { trialsFeature } from './trials/routes';

export const licensingFeatures = [
  ordersFeature,
  licensesFeature,
  licenseRequestsFeature,
  trialsFeature,
];

export { mailUser } from './licenses/mail-users';
export { todayIn } from './licenses/site-days';
export { announceLicenses, lockPoolAndAnnounce } from './licenses/stock';
