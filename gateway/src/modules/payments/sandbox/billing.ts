import type { Requirement } from '@portal/shared-contracts/revenue';
import { and, eq } from 'drizzle-orm';
import { newToken, only } from '../../../platform';
import type { Services } from '../../../platform';
import type { Accounts, AccountStanding, Billing, Subscriptions } from '../billing';
import {
  sandboxAccountLinks,
  sandboxAccounts,
  sandboxInvoices,
  sandboxMovements,
  sandboxSubscriptions,
} from './billing-tables';
import { ACCOUNT_PAGE, currentState, movement, sandboxId, SUBSCRIPTION_PAGE } from './books';
import type { Movement } from './books';

const OUTSTANDING: Record<AccountStanding['state'], Requirement[]> = {
  incomplete: ['business', 'identity', 'bank_account'],
  pending: [],
  failed: ['identity'],
  active: [],
};

function accountsOf({ database: { db } }: Services): Accounts {
  return {
    async create({ key }) {
      const id = sandboxId('acct', key);
      await db.insert(sandboxAccounts).values({ id, state: 'incomplete' }).onConflictDoNothing();
      return id;
    },

    async read(id) {
      const { state } = only(
        await db.select().from(sandboxAccounts).where(eq(sandboxAccounts.id, id)),
      );
      return { state, requirements: OUTSTANDING[state] };
    },

    async link(accountId, _, returnUrl) {
      const token = newToken();
      await db.insert(sandboxAccountLinks).values({ token, accountId, returnUrl });
      return `${ACCOUNT_PAGE}/${token}`;
    },
  };
}

async function move({ database: { db } }: Services, fields: Omit<Movement, 'id'>): Promise<string> {
  const row = movement(fields);
  await db.insert(sandboxMovements).values(row).onConflictDoNothing();
  return row.id;
}

function subscriptionsOf(services: Services): Subscriptions {
  const { db } = services.database;
  const withId = (id: string) => eq(sandboxSubscriptions.id, id);
  const find = async (id: string) =>
    only(await db.select().from(sandboxSubscriptions).where(withId(id)));

  return {
    async openSignup(request) {
      const id = sandboxId('sub', request.key);
      const { cameras } = request;
      await db
        .insert(sandboxSubscriptions)
        .values({
          id,
          request,
          cameras,
          token: newToken(),
          state: 'open',
          createdAt: services.clock(),
        })
        .onConflictDoNothing();
      return { id, url: `${SUBSCRIPTION_PAGE}/${(await find(id)).token}` };
    },

    async expireSignup(id) {
      await db
        .update(sandboxSubscriptions)
        .set({ state: 'expired' })
        .where(and(withId(id), eq(sandboxSubscriptions.state, 'open')));
    },

    async read(id) {
      const subscription = await find(id);
      const { cameras, isEnding, startedAt, periodEnd, token } = subscription;
      const state = currentState(subscription, services.clock());
      if (state === 'expired') return { state };
      if (state === 'open' || !startedAt || !periodEnd) return { state: 'open' };
      const payUrl = state === 'past_due' ? `${SUBSCRIPTION_PAGE}/${token}` : null;
      return { id, state, cameras, isEnding, startedAt, periodEnd, payUrl };
    },

    async setCameras({ id, cameras }) {
      await db.update(sandboxSubscriptions).set({ cameras }).where(withId(id));
    },

    async endAfterPeriod({ id }) {
      await db.update(sandboxSubscriptions).set({ isEnding: true }).where(withId(id));
    },

    readInvoice: async (id) =>
      (await db.select().from(sandboxInvoices).where(eq(sandboxInvoices.id, id)))[0]?.invoice,

    async refund({ key, chargeId, amount }) {
      await move(services, { key, amount, kind: 'refund', target: chargeId });
    },

    async readReversals(chargeId) {
      const rows = await db
        .select()
        .from(sandboxMovements)
        .where(eq(sandboxMovements.target, chargeId));
      return rows.flatMap(({ id, key, kind, amount }) =>
        kind === 'refund' || kind === 'dispute' ? { id, key, kind, amount } : [],
      );
    },
  };
}

export const sandboxBilling = (services: Services): Billing => ({
  accounts: accountsOf(services),
  subscriptions: subscriptionsOf(services),
  transfers: {
    send: ({ key, accountId, amount }) =>
      move(services, { key, amount, kind: 'transfer', target: accountId }),
    reverse: ({ key, transferId, amount }) =>
      move(services, { key, amount, kind: 'reversal', target: transferId }),
  },
});
