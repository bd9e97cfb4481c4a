import { and, eq } from 'drizzle-orm';
import { hashToken, newToken, only } from '../../../platform';
import type { Services } from '../../../platform';
import { CHECKOUT_LIFETIME_MS } from '../provider';
import type { Checkouts, CheckoutStatus } from '../provider';
import { checkouts, refunds } from './tables';

export const CHECKOUT_PAGE = '/pages/sandbox/checkout';

export function stateOf(
  { state, createdAt }: typeof checkouts.$inferSelect,
  now: Date,
): CheckoutStatus['state'] {
  const isTooOld = now.getTime() - createdAt.getTime() >= CHECKOUT_LIFETIME_MS;
  return state === 'open' && isTooOld ? 'expired' : state;
}

export function sandboxCheckouts({ database: { db }, clock, config }: Services): Checkouts {
  return {
    async open(request) {
      const { key } = request;
      await db
        .insert(checkouts)
        .values({ id: newToken(), key, request, state: 'open', createdAt: clock() })
        .onConflictDoNothing();
      const { id } = only(await db.select().from(checkouts).where(eq(checkouts.key, key)));
      return { id, url: `${config.PUBLIC_URL}${CHECKOUT_PAGE}/${id}` };
    },

    async read(id) {
      const checkout = only(await db.select().from(checkouts).where(eq(checkouts.id, id)));
      const state = stateOf(checkout, clock());
      return state === 'paid'
        ? { state, paymentId: `test_${hashToken(id).slice(0, 16)}` }
        : { state };
    },

    async expire(id) {
      await db
        .update(checkouts)
        .set({ state: 'expired' })
        .where(and(eq(checkouts.id, id), eq(checkouts.state, 'open')));
    },

    async refund(refund) {
      await db.insert(refunds).values(refund).onConflictDoNothing();
    },

    async readReversals(paymentId) {
      const rows = await db.select().from(refunds).where(eq(refunds.paymentId, paymentId));
      return rows.map(({ key, amount }) => ({
        id: key,
        key,
        amount,
        kind: 'refund',
        hasFailed: false,
      }));
    },
  };
}
