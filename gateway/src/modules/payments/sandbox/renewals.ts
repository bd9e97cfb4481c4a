import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, lte } from 'drizzle-orm';
import type { Context, Task } from '../../../platform';
import { handlePaymentEvent } from '../events';
import { sandboxInvoices, sandboxSubscriptions } from './billing-tables';
import type { SandboxSubscription } from './billing-tables';
import { monthsAfter, paidInvoice, sandboxId } from './books';

type SandboxContext = Pick<Context, 'db' | 'jobs' | 'now'>;

async function change(
  { db, jobs }: SandboxContext,
  { id, request }: SandboxSubscription,
  changes: Partial<SandboxSubscription>,
): Promise<void> {
  await db.update(sandboxSubscriptions).set(changes).where(eq(sandboxSubscriptions.id, id));
  await jobs.enqueue(db, handlePaymentEvent, {
    type: 'subscription.changed',
    signupKey: request.key,
  });
}

async function saveInvoice(
  { db, jobs }: SandboxContext,
  row: typeof sandboxInvoices.$inferSelect,
): Promise<void> {
  await db
    .insert(sandboxInvoices)
    .values(row)
    .onConflictDoUpdate({ target: sandboxInvoices.id, set: row });
  await jobs.enqueue(db, handlePaymentEvent, { type: 'invoice.changed', invoiceId: row.id });
}

/** Starts the next period and charges for it. The first charge always goes through. */
export async function bill(
  context: SandboxContext,
  subscription: SandboxSubscription,
): Promise<void> {
  const { cycles, isDeclining } = subscription;
  const startedAt = subscription.startedAt ?? context.now;
  const row = paidInvoice(subscription, cycles);
  const fails = isDeclining && cycles > 0 && row.invoice.chargeId !== null;
  await saveInvoice(
    context,
    fails ? { ...row, invoice: { ...row.invoice, state: 'failed', chargeId: null } } : row,
  );
  await change(context, subscription, {
    state: fails ? 'past_due' : 'active',
    cycles: cycles + 1,
    isDeclining,
    startedAt,
    periodEnd: monthsAfter(startedAt, cycles + 1),
  });
}

export async function payOverdue(
  context: SandboxContext,
  subscription: SandboxSubscription,
): Promise<void> {
  const rows = await context.db
    .select()
    .from(sandboxInvoices)
    .where(eq(sandboxInvoices.subscriptionId, subscription.id));
  for (const row of rows.filter(({ invoice }) => invoice.state === 'failed')) {
    const chargeId = sandboxId('ch', row.id);
    await saveInvoice(context, { ...row, invoice: { ...row.invoice, state: 'paid', chargeId } });
  }
  await change(context, subscription, { state: 'active', isDeclining: false });
}

export async function changeCard(
  { db, jobs }: SandboxContext,
  { id }: SandboxSubscription,
  card: { cardKey: string; isDeclining: boolean },
): Promise<void> {
  await db.update(sandboxSubscriptions).set(card).where(eq(sandboxSubscriptions.id, id));
  await jobs.enqueue(db, handlePaymentEvent, { type: 'card.changed', key: card.cardKey });
}

/** A subscription that is ending, or is still unpaid after a whole period, ends. Others renew. */
export const renewSandboxSubscriptions: Task = {
  name: 'renew-sandbox-subscriptions',
  everyMs: MINUTE_MS,
  async run({ config, database, jobs, clock }) {
    if (!config.demo || config.STRIPE_SECRET_KEY) return;
    await database.db.transaction(async (db) => {
      const context = { db, jobs, now: clock() };
      const due = await db
        .select()
        .from(sandboxSubscriptions)
        .where(
          and(
            inArray(sandboxSubscriptions.state, ['active', 'past_due']),
            lte(sandboxSubscriptions.periodEnd, context.now),
          ),
        )
        .for('update', { skipLocked: true });
      for (const subscription of due) {
        if (subscription.isEnding || subscription.state === 'past_due')
          await change(context, subscription, { state: 'cancelled' });
        else await bill(context, subscription);
      }
    });
  },
};
