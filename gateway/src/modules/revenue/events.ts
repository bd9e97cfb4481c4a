import { onPaymentEvent } from '../payments';
import { syncAccount } from './account/account';
import { postInvoice, postReversals } from './ledger/ledger';
import { syncCardChange } from './subscriptions/card-changes';
import { subscriptionIdOf } from './subscriptions/recovery';
import { syncSubscription } from './subscriptions/subscription-sync';

export function followBillingEvents(): void {
  onPaymentEvent('account.changed', ({ accountId }, services) => syncAccount(services, accountId));
  onPaymentEvent('invoice.changed', ({ invoiceId }, services) => postInvoice(services, invoiceId));
  onPaymentEvent('charge.changed', ({ chargeId }, services) => postReversals(services, chargeId));
  onPaymentEvent('card.changed', ({ key }, services) => syncCardChange.run({ id: key }, services));
  onPaymentEvent('subscription.changed', async ({ signupKey }, services) => {
    const id = await subscriptionIdOf(services.database.db, signupKey);
    if (id) await syncSubscription.run({ id }, services);
  });
}
