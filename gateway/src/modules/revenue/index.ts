// Owns customers' subscriptions, promotion codes and the dealer's ledger.

export { revenueFeature } from './routes';
