import { earningsTakenBack, splitRevenue } from '@portal/shared-contracts/revenue';
import { DateTime } from 'luxon';
import type { Invoice, Reversal } from '../../payments';
import type { PaymentRecord, PlanRecord, SubscriptionRecord } from '../tables';

/** A row of the ledger, before it has an id and a date. */
export type Entry = Omit<PaymentRecord, 'id' | 'month' | 'postedAt'>;

export const monthOf = (moment: Date, zone: string): string =>
  DateTime.fromJSDate(moment, { zone }).toFormat('yyyy-MM');

/**
 * Only what was collected is shared, so a credit at the provider lowers the shared revenue, and a
 * debt raises it. A failed invoice gets a row too, in which no money moves.
 */
export function invoiceEntry(
  {
    id,
    dealerId,
    customerId,
    codeId,
  }: Pick<SubscriptionRecord, 'id' | 'dealerId' | 'customerId' | 'codeId'>,
  invoiceId: string,
  invoice: Invoice,
  { id: planId, platformRateBps }: PlanRecord,
): Entry {
  const isPaid = invoice.state === 'paid';
  const { dealer_net: dealerNet, ...amounts } = isPaid
    ? splitRevenue(invoice.collected + invoice.discount, invoice.discount, platformRateBps)
    : splitRevenue(0, 0, platformRateBps);
  return {
    ...amounts,
    dealerId,
    customerId,
    subscriptionId: id,
    planId,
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

/** Changes what has gone back of a payment. A failed refund makes that less. */
export function reversalEntry(
  payment: Entry & { id: string },
  { id, status }: { id: string; status: Reversal['kind'] | 'refund_failed' },
  refundedBefore: number,
  refunded: number,
): Entry {
  const { dealerId, customerId, subscriptionId, planId, cameras, platformRateBps, charged } =
    payment;
  const split = { charged, dealer_net: payment.dealerNet };
  const takenBack = earningsTakenBack(split, refundedBefore, refunded);
  return {
    dealerId,
    customerId,
    subscriptionId,
    planId,
    cameras,
    platformRateBps,
    codeId: null,
    parentId: payment.id,
    status,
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

/**
 * The rows that a payment's ledger lacks. Every refund gets one, and a failed refund a second, so
 * the rows don't depend on when the news came.
 */
export function missingReversalEntries(
  payment: PaymentRecord,
  posted: Entry[],
  reversals: Reversal[],
): Entry[] {
  const rows = [...posted];
  const has = (id: string, status: Entry['status']): boolean =>
    rows.some((row) => row.sourceId === id && row.status === status);

  function add(id: string, status: Reversal['kind'] | 'refund_failed'): void {
    if (has(id, status)) return;
    const isCounted = (other: Reversal): boolean =>
      other.id === id
        ? status !== 'refund_failed'
        : has(other.id, other.kind) && !has(other.id, 'refund_failed');
    const returned = reversals.filter(isCounted).reduce((sum, { amount }) => sum + amount, 0);
    const before = rows.reduce((sum, row) => sum + row.refunded, 0);
    // A dispute can be for the whole charge although a part was refunded.
    rows.push(
      reversalEntry(payment, { id, status }, before, Math.min(returned, payment.charged) - before),
    );
  }

  for (const { id, kind, hasFailed } of reversals) {
    add(id, kind);
    if (hasFailed) add(id, 'refund_failed');
  }
  return rows.slice(posted.length);
}
