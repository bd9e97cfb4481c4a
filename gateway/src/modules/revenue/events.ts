import { onPaymentEvent } from '../payments';
import { syncAccount } from './account/account';
import { postInvoice, postReversals, subscriptionIdOf } from './ledger/ledger';
import { syncSubscription } from './subscriptions/subscription-sync';

export function followBillingEvents(): void {
  onPaymentEvent('account.changed', ({ accountId }, services) => syncAccount(services, accountId));
  onPaymentEvent('invoice.changed', ({ invoiceId }, services) => postInvoice(services, invoiceId));
  onPaymentEvent('charge.changed', ({ chargeId }, services) => postReversals(services, chargeId));
  onPaymentEvent('subscription.changed', async ({ signupKey }, services) => {
    const id = await subscriptionIdOf(services.database.db, signupKey);
    if (id) await syncSubscription.run({ id }, services);
  });
}
