import type { Requirement } from '@portal/shared-contracts/revenue';
import { and, eq } from 'drizzle-orm';
import { newToken, only } from '../../../platform';
import type { Services } from '../../../platform';
import type { Accounts, AccountStanding, Billing, Invoice, Subscriptions } from '../billing';
import {
  sandboxAccountLinks,
  sandboxAccounts,
  sandboxInvoices,
  sandboxMovements,
  sandboxSubscriptions,
} from './billing-tables';
import {
  ACCOUNT_PAGE,
  currentState,
  invoiceId,
  movement,
  sandboxId,
  SUBSCRIPTION_PAGE,
  toInvoice,
} from './books';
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
      return { state, requirements: OUTSTANDING[state], isClosed: false };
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
  async function readInvoice(id: string): Promise<Invoice | undefined> {
    const [row] = await db.select().from(sandboxInvoices).where(eq(sandboxInvoices.id, id));
    return row && toInvoice(row);
  }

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
      const { cameras, isEnding, startedAt, periodEnd, token, request, cycles } = subscription;
      const state = currentState(subscription, services.clock());
      if (state === 'expired') return { state };
      if (state === 'open' || !startedAt || !periodEnd) return { state: 'open' };
      const payUrl = state === 'past_due' ? `${SUBSCRIPTION_PAGE}/${token}` : null;
      const next = { cameras, unitPrice: request.unitPrice, planId: request.planId };
      const last = await readInvoice(invoiceId(id, cycles - 1));
      const billed = last
        ? { cameras: last.cameras, unitPrice: last.gross / last.cameras, planId: last.planId }
        : next;
      const sound = { hasFailedFirstPayment: false, needsUpdate: false };
      return { id, state, billed, next, isEnding, startedAt, periodEnd, payUrl, ...sound };
    },

    async update(id, { cameras, isEnding, plan }) {
      const { request } = await find(id);
      const terms = plan && { planId: plan.id, planName: plan.name, unitPrice: plan.unitPrice };
      await db
        .update(sandboxSubscriptions)
        .set({ cameras, isEnding, request: { ...request, ...terms } })
        .where(withId(id));
    },

    async endNow(id) {
      await db
        .update(sandboxSubscriptions)
        .set({ state: 'cancelled', periodEnd: services.clock() })
        .where(withId(id));
    },

    openCardChange: async ({ key, id }) => ({
      id: key,
      url: `${SUBSCRIPTION_PAGE}/${(await find(id)).token}?card=${key}`,
    }),
    applyCardChange: async (id, pageId) => (await find(id)).cardKey === pageId,
    readInvoice,

    async refund({ key, chargeId, amount }) {
      await move(services, { key, amount, kind: 'refund', target: chargeId });
    },

    async readReversals(chargeId) {
      const rows = await db
        .select()
        .from(sandboxMovements)
        .where(eq(sandboxMovements.target, chargeId));
      return rows.flatMap(({ id, key, kind, amount, hasFailed }) =>
        kind === 'refund' || kind === 'dispute' ? { id, key, kind, amount, hasFailed } : [],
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
    reverse: ({ key, transferIds: [transferId = ''], amount }) =>
      move(services, { key, amount, kind: 'reversal', target: transferId }),
  },
});
