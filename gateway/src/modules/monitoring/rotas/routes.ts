import { MAX_ROTAS } from '@portal/shared-contracts/alert-rules';
import type { RotaInput, SwapInput } from '@portal/shared-contracts/alert-rules';
import { eq } from 'drizzle-orm';
import { found, only, refusal } from '../../../platform';
import type { Db, DealerContext, Feature } from '../../../platform';
import { lockRules, noteChange } from '../rules/changes';
import { assertKnown, findUsers } from '../rules/references';
import { readRules } from '../rules/rules';
import { onClock } from './duty';
import { listRotas } from './rota-list';
import { rotas, rotaSwaps } from './tables';
import type { RotaRow } from './tables';

const API = '/cf/v1/dealer-management';

const tooMany = refusal(
  { status: 409, code: 'too_many_rotas', wording: 'monitoring:rotas.too-many' },
  { max: MAX_ROTAS },
);
const inUse = refusal({ status: 409, code: 'rota_in_use', wording: 'monitoring:rules.in-use' });
const badEnd = { status: 400, code: 'invalid_input', field: 'last_day' };
const endsBeforeStart = refusal({ ...badEnd, wording: 'monitoring:rotas.ends-before-start' });
const alreadyOver = refusal({ ...badEnd, wording: 'monitoring:rotas.already-over' });

const readRota = async (db: Db, id: string): Promise<RotaRow> =>
  found(await db.select().from(rotas).where(eq(rotas.id, id)));

async function toRow({ db, actor }: DealerContext, input: RotaInput): Promise<Omit<RotaRow, 'id'>> {
  const userIds = input.user_ids.map((id) => id.toLowerCase());
  assertKnown('user_ids', userIds, await findUsers(db, userIds));
  const { name, timezone, first_day: firstDay, handover_time: handoverTime } = input;
  return { dealerId: actor.dealerId, name, timezone, firstDay, handoverTime, userIds };
}

async function addSwap(
  context: DealerContext,
  rotaId: string,
  swap: SwapInput,
): Promise<{ id: string }> {
  const { db, now } = context;
  await lockRules(db, context.actor.dealerId);
  const { name, dealerId, timezone } = await readRota(db, rotaId);
  const userId = swap.user_id.toLowerCase();
  assertKnown('user_id', [userId], await findUsers(db, [userId]));
  const startsAt = onClock(swap.first_day, swap.start_time, timezone).toJSDate();
  const endsAt = onClock(swap.last_day, swap.end_time, timezone).toJSDate();
  if (endsAt <= startsAt) throw endsBeforeStart();
  if (endsAt <= now) throw alreadyOver({ zone: timezone });

  const added = await db
    .insert(rotaSwaps)
    .values({ dealerId, rotaId, userId, startsAt, endsAt })
    .returning();
  await noteChange(context, 'rota.swapped', { id: rotaId, name });
  return only(added);
}

export const rotasFeature: Feature = {
  routes(router) {
    router.handle(`GET ${API}/rotas`, listRotas);

    router.handle(`POST ${API}/rotas`, async ({ body, ...context }) => {
      const { db } = context;
      await lockRules(db, context.actor.dealerId);
      if ((await db.$count(rotas)) >= MAX_ROTAS) throw tooMany();
      const row = await toRow(context, body);
      const { id, name } = only(await db.insert(rotas).values(row).returning());
      await noteChange(context, 'rota.created', { id, name });
      return { id };
    });

    router.handle(`PUT ${API}/rotas/{id}`, async ({ params, body, ...context }) => {
      const row = await toRow(context, body);
      const { id, name } = found(
        await context.db.update(rotas).set(row).where(eq(rotas.id, params.id)).returning(),
      );
      await noteChange(context, 'rota.changed', { id, name });
      return { id };
    });

    router.handle(`DELETE ${API}/rotas/{id}`, async ({ params, ...context }) => {
      const { db } = context;
      await lockRules(db, context.actor.dealerId);
      const { id, name, dealerId } = await readRota(db, params.id);
      const rules = await readRules(db, dealerId);
      const naming = rules.find(({ steps }) => steps.some((step) => step.rota_ids.includes(id)));
      if (naming) throw inUse({ rule: naming.name });
      await db.delete(rotas).where(eq(rotas.id, id));
      await noteChange(context, 'rota.deleted', { id, name });
      return {};
    });

    router.handle(`POST ${API}/rotas/{id}/swaps`, ({ params, body, ...context }) =>
      addSwap(context, params.id, body),
    );

    router.handle(`DELETE ${API}/rota_swaps/{id}`, async ({ params, ...context }) => {
      const { db } = context;
      const { rotaId } = found(
        await db.delete(rotaSwaps).where(eq(rotaSwaps.id, params.id)).returning(),
      );
      await noteChange(context, 'rota.swap-undone', await readRota(db, rotaId));
      return {};
    });
  },
};
