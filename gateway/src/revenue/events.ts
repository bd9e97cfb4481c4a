import type { BillingEvent } from '../payments/billing';
import type { Services } from '../platform/services';
import { syncAccount } from './account';
import { postInvoice, postReversals, subscriptionIdOf } from './ledger';
import { syncSubscription } from './subscription-sync';

export async function handleBillingEvent(event: BillingEvent, services: Services): Promise<void> {
  switch (event.type) {
    case 'account.changed':
      return syncAccount(services, event.accountId);
    case 'invoice.changed':
      return postInvoice(services, event.invoiceId);
    case 'charge.changed':
      return postReversals(services, event.chargeId);
    case 'subscription.changed': {
      const id = await subscriptionIdOf(services.database.db, event.signupKey);
      if (id) await syncSubscription.run({ id }, services);
    }
  }
}
