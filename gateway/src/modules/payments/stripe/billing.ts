import type Stripe from 'stripe';
import type { Billing, Transfers } from '../billing';
import { stripeAccounts } from './accounts';
import { stripeSubscriptions } from './subscriptions';
import { findByKey } from './values';

/** Not `application_fee_percent`: Stripe takes that after discounts, and our rate applies before. */
function stripeTransfers({ transfers }: Stripe): Transfers {
  return {
    async send({ key, accountId, amount, chargeId }) {
      const transfer =
        (await findByKey(transfers.list({ destination: accountId, limit: 100 }), key)) ??
        (await transfers.create(
          {
            amount,
            currency: 'usd',
            destination: accountId,
            source_transaction: chargeId ?? undefined,
            metadata: { key },
          },
          { idempotencyKey: key },
        ));
      return transfer.id;
    },

    async reverse({ key, transferId, amount }) {
      const reversal =
        (await findByKey(transfers.listReversals(transferId), key)) ??
        (await transfers.createReversal(
          transferId,
          { amount, metadata: { key } },
          { idempotencyKey: key },
        ));
      return reversal.id;
    },
  };
}

export const stripeBilling = (stripe: Stripe): Billing => ({
  accounts: stripeAccounts(stripe),
  subscriptions: stripeSubscriptions(stripe),
  transfers: stripeTransfers(stripe),
});
