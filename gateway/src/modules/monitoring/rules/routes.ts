import { MAX_RULES } from '@portal/shared-contracts/alert-rules';
import type { RuleInput } from '@portal/shared-contracts/alert-rules';
import { eq } from 'drizzle-orm';
import { found, only, refusal } from '../../../platform';
import type { Context, Db, Feature } from '../../../platform';
import { channelDeleting } from '../../integrations';
import { advanceThread } from '../threads/advance';
import { lockRules, noteChange } from './changes';
import { preview } from './preview';
import { assertKnown, findReferenced, referencesIn } from './references';
import { readRules } from './rules';
import { alertRules } from './tables';

const RULES = '/cf/v1/dealer-management/alert_rules';

const tooMany = refusal(
  { status: 409, code: 'too_many_rules', wording: 'monitoring:rules.too-many' },
  { max: MAX_RULES },
);
const channelInUse = refusal({
  status: 409,
  code: 'channel_in_use',
  wording: 'monitoring:rules.in-use',
});
const tellsNobody = (index: number) =>
  refusal({
    status: 400,
    code: 'invalid_input',
    field: `steps.${index}.recipients`,
    wording: 'monitoring:rules.tells-nobody',
  })({ step: index + 1 });

const idsIn = (rule: RuleInput): string[] => referencesIn(rule).flatMap(({ ids }) => ids);

/** A record that was deleted since the rule named it may stay: dropping the last customer would widen the rule. */
async function checkRule(db: Db, rule: RuleInput, stored?: RuleInput): Promise<void> {
  const silent = rule.steps.findIndex(
    (step) => [step.user_ids, step.rota_ids, step.groups, step.channel_ids].flat().length === 0,
  );
  if (silent >= 0) throw tellsNobody(silent);

  const kept = stored ? idsIn(stored) : [];
  for (const { field, ids, find } of referencesIn(rule)) {
    const added = ids.filter((id) => !kept.includes(id));
    if (added.length > 0) assertKnown(field, added, await find(db, added));
  }
}

async function refuseIfNamed(
  { db }: Context,
  channel: { id: string; dealerId: string },
): Promise<void> {
  await lockRules(db, channel.dealerId);
  const rules = await readRules(db, channel.dealerId);
  const naming = rules.find(({ steps }) =>
    steps.some((step) => step.channel_ids.includes(channel.id)),
  );
  if (naming) throw channelInUse({ rule: naming.name });
}

export const rulesFeature: Feature = {
  register: () => channelDeleting.on(refuseIfNamed),

  jobs: [advanceThread],

  routes(router) {
    router.handle(`GET ${RULES}`, async ({ db, actor }) => {
      const rules = await readRules(db, actor.dealerId);
      const records = await findReferenced(db, rules);
      const results = rules.map((rule) => {
        const ids = new Set(idsIn(rule));
        return { ...rule, named: records.filter(({ id }) => ids.has(id)) };
      });
      return { results };
    });

    router.handle(`GET ${RULES}/preview`, ({ query, ...context }) => preview(context, query));

    router.handle(`POST ${RULES}`, async ({ body: definition, ...context }) => {
      const { db, actor } = context;
      await lockRules(db, context.actor.dealerId);
      if ((await db.$count(alertRules)) >= MAX_RULES) throw tooMany();
      await checkRule(db, definition);
      const { id } = only(
        await db.insert(alertRules).values({ dealerId: actor.dealerId, definition }).returning(),
      );
      await noteChange(context, 'alert-rule.created', { id, name: definition.name });
      return { id };
    });

    router.handle(`PUT ${RULES}/{id}`, async ({ params, body: definition, ...context }) => {
      const { db } = context;
      await lockRules(db, context.actor.dealerId);
      const { id, definition: stored } = found(
        await db.select().from(alertRules).where(eq(alertRules.id, params.id)),
      );
      await checkRule(db, definition, stored);
      await db.update(alertRules).set({ definition }).where(eq(alertRules.id, id));
      await noteChange(context, 'alert-rule.changed', { id, name: definition.name });
      return { id };
    });

    router.handle(`DELETE ${RULES}/{id}`, async ({ params, ...context }) => {
      const { id, definition } = found(
        await context.db.delete(alertRules).where(eq(alertRules.id, params.id)).returning(),
      );
      await noteChange(context, 'alert-rule.deleted', { id, name: definition.name });
      return {};
    });
  },
};
