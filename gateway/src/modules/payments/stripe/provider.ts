import type Stripe from 'stripe';
import type { Services } from '../../../platform';
import type { PaymentProvider } from '../provider';
import { stripeAccounts } from './accounts';
import { stripeCheckouts } from './checkouts';
import { stripeHistory } from './history';
import { stripeSubscriptions } from './subscriptions';
import { stripeTransfers } from './transfers';
import { writesOnce } from './write-once';

export function stripeProvider(
  stripe: Stripe,
  services: Services,
  isTest: boolean,
): PaymentProvider {
  const api = { stripe, isTest, writeOnce: writesOnce(services) };
  return {
    name: 'stripe',
    isTest,
    checkouts: stripeCheckouts(api),
    accounts: stripeAccounts(api),
    subscriptions: stripeSubscriptions(api),
    transfers: stripeTransfers(api),
    history: stripeHistory(stripe),
  };
}
