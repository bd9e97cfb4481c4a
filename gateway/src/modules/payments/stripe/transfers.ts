import type Stripe from 'stripe';
import type { Transfers } from '../billing';
import type { StripeApi } from './client';
import { findIn, idOf, PAGE } from './values';

/** Not `application_fee_percent`: Stripe takes that after discounts, and our rate applies before. */
export function stripeTransfers({
  stripe: { transfers, charges },
  writeOnce,
}: StripeApi): Transfers {
  /** Stripe puts a charge and its transfers in a group. A transfer with no charge has our key as its group. */
  async function findTransfer(
    key: string,
    chargeId: string | null,
  ): Promise<Stripe.Transfer | undefined> {
    const group = chargeId ? (await charges.retrieve(chargeId)).transfer_group : key;
    if (!group) return undefined;
    const inGroup = await transfers.list({ ...PAGE, transfer_group: group });
    return inGroup.data.findLast((transfer) => idOf(transfer.source_transaction) === chargeId);
  }

  const findReversal = (transferId: string, key: string) =>
    findIn(transfers.listReversals(transferId, PAGE), ({ metadata }) => metadata?.key === key);

  async function reversePart(
    transferId: string,
    key: string,
    wanted: number,
  ): Promise<Stripe.TransferReversal | undefined> {
    const transfer = await transfers.retrieve(transferId);
    const amount = Math.min(wanted, transfer.amount - transfer.amount_reversed);
    // Another replica may just have taken the rest, for this very key.
    if (amount === 0) return findReversal(transferId, key);
    return writeOnce<Stripe.TransferReversal>({
      key: `${key}-from-${transferId}`,
      movesMoney: true,
      find: () => findReversal(transferId, key),
      send: (options) =>
        transfers.createReversal(transferId, { amount, metadata: { key } }, options),
    });
  }

  return {
    async send({ key, accountId, amount, chargeId }) {
      const source = chargeId ? { source_transaction: chargeId } : { transfer_group: key };
      const params = {
        ...source,
        amount,
        currency: 'usd',
        destination: accountId,
        metadata: { key },
      };
      const { id } = await writeOnce<Stripe.Transfer>({
        key,
        movesMoney: true,
        find: () => findTransfer(key, chargeId),
        send: (options) => transfers.create(params, options),
      });
      return id;
    },

    async reverse({ key, transferIds, amount }) {
      let left = amount;
      for (const transferId of transferIds) {
        const part = await reversePart(transferId, key, left);
        left -= part?.amount ?? 0;
        if (part && left <= 0) return part.id;
      }
      throw new Error(`${left} cents of it are no longer in ${transferIds.join(', ')}`);
    },
  };
}
