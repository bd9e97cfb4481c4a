import { coversCycle, discountOn } from '@portal/shared-contracts/revenue';
import { DateTime } from 'luxon';
import { hashToken } from '../../../platform';
import type { Invoice } from '../billing';
import { CHECKOUT_LIFETIME_MS } from '../provider';
import type { sandboxInvoices, sandboxMovements, SandboxSubscription } from './billing-tables';

export const ACCOUNT_PAGE = '/pages/sandbox/account';
export const SUBSCRIPTION_PAGE = '/pages/sandbox/subscription';

/** The same key always gives the same id, which is what makes a repeated write harmless. */
export const sandboxId = (prefix: string, key: string): string =>
  `test_${prefix}_${hashToken(`${prefix} ${key}`).slice(0, 12)}`;

export const monthsAfter = (start: Date, months: number): Date =>
  DateTime.fromJSDate(start, { zone: 'utc' }).plus({ months }).toJSDate();

export function currentState(
  { state, createdAt }: SandboxSubscription,
  now: Date,
): SandboxSubscription['state'] {
  const isTooOld = now.getTime() - createdAt.getTime() >= CHECKOUT_LIFETIME_MS;
  return state === 'open' && isTooOld ? 'expired' : state;
}

export const invoiceId = (subscriptionId: string, cycle: number): string =>
  sandboxId('in', `${subscriptionId} ${cycle}`);

export function paidInvoice(
  { id: subscriptionId, request, cameras }: Pick<SandboxSubscription, 'id' | 'request' | 'cameras'>,
  cycle: number,
): typeof sandboxInvoices.$inferSelect {
  const { key, unitPrice, coupon, planId } = request;
  const id = invoiceId(subscriptionId, cycle);
  const gross = unitPrice * cameras;
  const discount = coupon && coversCycle(coupon, cycle) ? discountOn(gross, coupon) : 0;
  const chargeId = gross > discount ? sandboxId('ch', id) : null;
  return {
    id,
    subscriptionId,
    invoice: { signupKey: key, state: 'paid', cameras, planId, gross, discount, chargeId },
  };
}

export const toInvoice = ({
  id,
  subscriptionId,
  invoice,
}: typeof sandboxInvoices.$inferSelect): Invoice => ({
  ...invoice,
  subscriptionId,
  isFirst: id === invoiceId(subscriptionId, 0),
  collected: invoice.chargeId ? invoice.gross - invoice.discount : 0,
});

export type Movement = typeof sandboxMovements.$inferInsert;
const MOVEMENT_PREFIXES = { refund: 're', dispute: 'dp', transfer: 'tr', reversal: 'trr' };

export const movement = (fields: Omit<Movement, 'id'>): Movement => ({
  ...fields,
  id: sandboxId(MOVEMENT_PREFIXES[fields.kind], fields.key),
});
