import { earningsTakenBack, splitRevenue } from '@portal/shared-contracts/revenue';
import { DateTime } from 'luxon';
import type { Invoice, Reversal } from '../../payments';
import type { PaymentRecord, SubscriptionRecord } from '../tables';

/** A row of the ledger, before it has an id and a date. */
export type Entry = Omit<PaymentRecord, 'id' | 'month' | 'postedAt'>;

export const monthOf = (moment: Date, zone: string): string =>
  DateTime.fromJSDate(moment, { zone }).toFormat('yyyy-MM');

/** A failed invoice gets a row too, in which no money moves. */
export function invoiceEntry(
  {
    id,
    dealerId,
    customerId,
    codeId,
  }: Pick<SubscriptionRecord, 'id' | 'dealerId' | 'customerId' | 'codeId'>,
  invoiceId: string,
  invoice: Invoice,
  platformRateBps: number,
): Entry {
  const isPaid = invoice.state === 'paid';
  const { dealer_net: dealerNet, ...amounts } = isPaid
    ? splitRevenue(invoice.gross, invoice.discount, platformRateBps)
    : splitRevenue(0, 0, platformRateBps);
  return {
    ...amounts,
    dealerId,
    customerId,
    subscriptionId: id,
    codeId: amounts.discount > 0 ? codeId : null,
    parentId: null,
    status: isPaid ? 'paid' : 'failed',
    sourceId: invoiceId,
    chargeId: invoice.chargeId,
    cameras: invoice.cameras,
    platformRateBps,
    refunded: 0,
    dealerNet,
  };
}

export function reversalEntry(
  payment: Entry & { id: string },
  { id, kind, amount }: Reversal,
  refundedBefore: number,
): Entry {
  const { dealerId, customerId, subscriptionId, cameras, platformRateBps, charged } = payment;
  // A dispute can be for the whole charge although a part was refunded.
  const refunded = Math.min(amount, charged - refundedBefore);
  const split = { charged, dealer_net: payment.dealerNet };
  const takenBack = earningsTakenBack(split, refundedBefore, refunded);
  return {
    dealerId,
    customerId,
    subscriptionId,
    cameras,
    platformRateBps,
    codeId: null,
    parentId: payment.id,
    status: kind,
    sourceId: id,
    chargeId: null,
    gross: 0,
    discount: 0,
    refunded,
    charged: -refunded,
    platform: takenBack - refunded,
    dealerNet: -takenBack,
  };
}
