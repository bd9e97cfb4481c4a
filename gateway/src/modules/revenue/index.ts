// Owns customers' subscriptions, promotion codes and the dealer's ledger.
import { addCatalogue } from '../../platform';
import * as locales from './locales';

declare module '../../platform' {
  interface Catalogues {
    revenue: typeof locales;
  }
}
addCatalogue('revenue', locales);

export { revenueFeature } from './routes';
