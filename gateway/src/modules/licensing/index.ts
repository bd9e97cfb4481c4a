// Owns the catalogue, orders, licenses, renewals, quotes, trials and license requests.
import { addCatalogue } from '../../platform';
import { licenseRequestsFeature } from './license-requests/routes';
import { licensesFeature } from './licenses/routes';
import * as locales from './locales';
import { ordersFeature } from './orders/routes';
import { quotesFeature } from './quotes/routes';
import { renewalsFeature } from './renewals/routes';
import { trialsFeature } from './trials/routes';

declare module '../../platform' {
  interface Catalogues {
    licensing: typeof locales;
  }
}
addCatalogue('licensing', locales);

export const licensingFeatures = [
  ordersFeature,
  licensesFeature,
  licenseRequestsFeature,
  renewalsFeature,
  quotesFeature,
  trialsFeature,
];

export { licenseCosts } from './licenses/cost';
export { todayIn } from './licenses/site-days';
export { announceLicenses, lockPoolAndAnnounce } from './licenses/stock';
