import { and, eq } from 'drizzle-orm';
import { found } from '../../../platform';
import type { RequestContext, Router, Services } from '../../../platform';
import { noteRevenueChange } from '../changes';
import { syncSubscription } from '../subscriptions/subscription-sync';
import { promotionCodes, signups } from '../tables';
import { lockCodes } from './codes';

const REMOVE = 'DELETE /cf/v1/dealer-management/promotion_codes/{id}';

interface Removal {
  outcome: 'archived' | 'deleted';
  /** The subscriptions whose customers have typed the code and not paid. */
  unpaid: { id: string }[];
}

async function removeCode(context: RequestContext<typeof REMOVE>): Promise<Removal> {
  const { db, jobs, params, now } = context;
  const isTheCode = eq(promotionCodes.id, params.id);
  const { id, code: name, uses, reserved, archivedAt } = found(await lockCodes(context, isTheCode));
  if (archivedAt) return { outcome: 'archived', unpaid: [] };

  // A reserved code is kept too, since its customer may have paid a moment ago.
  const outcome = uses + reserved > 0 ? 'archived' : 'deleted';
  if (outcome === 'deleted') await db.delete(promotionCodes).where(isTheCode);
  else await db.update(promotionCodes).set({ archivedAt: now }).where(isTheCode);
  await noteRevenueChange(context, `promotion-code.${outcome}`, { id, name });

  const unpaid = await db
    .select({ id: signups.subscriptionId })
    .from(signups)
    .where(and(eq(signups.codeId, id), eq(signups.state, 'open')));
  for (const subscription of unpaid) await jobs.enqueue(db, syncSubscription, subscription);
  return { outcome, unpaid };
}

export function handleCodeRemoval(router: Router, services: Services): void {
  router.handleInSteps(REMOVE, async (context) => {
    const { outcome, unpaid } = await context.transaction((db) => removeCode({ ...context, db }));
    // Their payment pages close before the dealer hears that nobody can redeem the code.
    try {
      for (const subscription of unpaid) await syncSubscription.run(subscription, services);
    } catch (err) {
      services.log.warn({ err }, "an archived code's payment pages are left to their jobs");
    }
    return { outcome };
  });
}
