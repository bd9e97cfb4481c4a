import { BILLED_STATUSES } from '@portal/shared-contracts/revenue';
import { and, eq, gt, lte, or } from 'drizzle-orm';
import { html } from '../../../platform';
import type { Html, Job, Services } from '../../../platform';
import { form } from '../../customers';
import type { Visit } from '../../customers';
import { CHECKOUT_LIFETIME_MS, chooseProvider } from '../../payments';
import { cardChanges } from '../tables';
import { mailCardChanged } from './mails';
import { answerButton, providerDown, providerLink, waiting } from './page-parts';
import { noteSubscription, readSubscription } from './subscription-records';
import type { FullSubscription } from './subscription-records';
import { RESULT_PATH } from './subscription-sync';

const lapsedBefore = (now: Date): Date => new Date(now.getTime() - CHECKOUT_LIFETIME_MS);

async function finish(
  { database, config, jobs, clock }: Services,
  id: string,
  full: FullSubscription,
): Promise<void> {
  await database.db.transaction(async (db) => {
    const done = await db.delete(cardChanges).where(eq(cardChanges.id, id)).returning();
    if (done.length === 0) return;
    const { dealerId, contactName: name } = full.customer;
    const context = {
      db,
      config,
      jobs,
      now: clock(),
      actor: { kind: 'customer', dealerId, name } as const,
    };
    await noteSubscription(context, 'subscription.card-changed', full);
    await mailCardChanged(context, full);
  });
}

/** Asks the provider for the page, and later takes the card that was entered on it. */
export const syncCardChange = {
  name: 'sync-card-change',
  async run({ id: key }, services) {
    const { db } = services.database;
    const isThis = eq(cardChanges.id, key);
    const [change] = await db.select().from(cardChanges).where(isThis);
    if (!change) return;
    const full = await readSubscription(db, change.subscriptionId);
    const { providerId: id, status } = full.subscription;
    if (!id || !BILLED_STATUSES.includes(status))
      return void (await db.delete(cardChanges).where(isThis));

    const provider = (await chooseProvider(services)).subscriptions;
    if (change.providerId && (await provider.applyCardChange(id, change.providerId)))
      return finish(services, key, full);
    if (change.createdAt <= lapsedBefore(services.clock()))
      return void (await db.delete(cardChanges).where(isThis));
    if (change.providerId) return;

    const returnUrl = `${services.config.PUBLIC_URL}${RESULT_PATH}/${full.signup?.id}?card=${key}`;
    try {
      const page = await provider.openCardChange({
        key,
        id,
        language: full.customer.lang,
        returnUrl,
      });
      await db
        .update(cardChanges)
        .set({ providerId: page.id, url: page.url, isStalled: false })
        .where(isThis);
    } catch (error) {
      await db.update(cardChanges).set({ isStalled: true }).where(isThis);
      throw error;
    }
  },
} satisfies Job<{ id: string }>;

export async function startCardChange(
  { db, jobs, now }: Visit,
  { subscription }: FullSubscription,
): Promise<void> {
  if (!BILLED_STATUSES.includes(subscription.status)) return;
  const isSpent = or(
    eq(cardChanges.isStalled, true),
    lte(cardChanges.createdAt, lapsedBefore(now)),
  );
  await db.delete(cardChanges).where(and(eq(cardChanges.subscriptionId, subscription.id), isSpent));
  const [change] = await db
    .insert(cardChanges)
    .values({ subscriptionId: subscription.id, createdAt: now })
    .onConflictDoNothing()
    .returning({ id: cardChanges.id });
  if (change) await jobs.enqueue(db, syncCardChange, change);
}

export async function cardChoices(visit: Visit, { subscription }: FullSubscription): Promise<Html> {
  const [change] = await visit.db
    .select()
    .from(cardChanges)
    .where(
      and(
        eq(cardChanges.subscriptionId, subscription.id),
        gt(cardChanges.createdAt, lapsedBefore(visit.now)),
      ),
    );
  if (change?.url) return providerLink(visit, change.url, 'revenue:subscription-page.enter-card');
  if (change && !change.isStalled) return waiting(visit);
  return html`${change && providerDown(visit)}
  ${form(answerButton(visit, 'change-card', 'secondary'))}`;
}
