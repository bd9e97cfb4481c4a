import { words } from '@portal/shared-contracts/i18n';
import type { Pricing } from '@portal/shared-contracts/revenue';
import { eq, sql } from 'drizzle-orm';
import { found, only } from '../../../platform';
import type { Db, Reply, RequestContext, Router } from '../../../platform';
import { defaultPlanNeeded, noPlan } from '../refusals';
import { plans } from '../tables';
import type { PlanRecord } from '../tables';

type PlanFields = RequestContext<'POST /platform/v1/plans'>['body'];

/** A subscription keeps the price that it was offered, and follows its plan's rate. */
export const pricingOf = (plan: PlanRecord, price = plan.price): Pricing => ({
  price,
  platform_rate_bps: plan.platformRateBps,
});

/** The plan with this id, or else the default one. */
export async function findPlan(db: Db, id?: string): Promise<PlanRecord> {
  if (id) return found(await db.select().from(plans).where(eq(plans.id, id)));
  const [plan] = await db.select().from(plans).where(eq(plans.isDefault, true));
  if (!plan) throw noPlan();
  return plan;
}

const toFields = (plan: PlanRecord): Reply<'POST /platform/v1/plans'> => ({
  id: plan.id,
  name_en: plan.name['en-US'],
  name_zh: plan.name['zh-CN'],
  description_en: plan.description['en-US'],
  description_zh: plan.description['zh-CN'],
  price: plan.price,
  platform_rate_bps: plan.platformRateBps,
  is_default: plan.isDefault,
  is_retired: plan.isRetired,
});

/** While there is any plan, exactly one is the default. */
async function savePlan(db: Db, fields: PlanFields, id?: string): Promise<PlanRecord> {
  const [current] = await db.select().from(plans).where(eq(plans.isDefault, true));
  const isDefault = fields.is_default === true || !current;
  if (isDefault ? fields.is_retired : current.id === id) throw defaultPlanNeeded();
  if (isDefault) await db.update(plans).set({ isDefault: false }).where(eq(plans.isDefault, true));

  const values = {
    name: words(fields.name_en, fields.name_zh),
    description: words(fields.description_en, fields.description_zh),
    price: fields.price,
    platformRateBps: fields.platform_rate_bps,
    isRetired: fields.is_retired ?? false,
    isDefault,
  };
  return only(
    await db
      .insert(plans)
      .values({ ...values, id })
      .onConflictDoUpdate({ target: plans.id, set: values })
      .returning(),
  );
}

const takeTurns = (db: Db) =>
  db.execute(sql`select pg_advisory_xact_lock(hashtext('portal.plans'))`);

export function handlePlanCommands(router: Router): void {
  router.handle('GET /platform/v1/plans', async ({ db }) => ({
    results: (await db.select().from(plans).orderBy(plans.price)).map(toFields),
  }));

  router.handle('POST /platform/v1/plans', async ({ db, body }) => {
    await takeTurns(db);
    return toFields(await savePlan(db, body));
  });

  router.handle('PATCH /platform/v1/plans/{id}', async ({ db, params: { id }, body }) => {
    await takeTurns(db);
    return toFields(await savePlan(db, { ...toFields(await findPlan(db, id)), ...body }, id));
  });
}
