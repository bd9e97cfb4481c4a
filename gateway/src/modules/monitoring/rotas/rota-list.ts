import { eq } from 'drizzle-orm';
import type { DealerContext, Reply } from '../../../platform';
import { users } from '../../identity';
import { userName } from '../alerts/alert-rows';
import { memberFor, onDuty, readRotas, startOfWeek, weekAt } from './duty';
import type { RotaRow } from './tables';

const WEEKS_SHOWN = 6;

export async function listRotas({
  db,
  now,
  actor,
}: DealerContext): Promise<Reply<'GET /cf/v1/dealer-management/rotas'>> {
  const team = await db
    .select({ id: users.id, name: userName, status: users.status })
    .from(users)
    .where(eq(users.dealerId, actor.dealerId));
  const userOf = (id?: string) => team.find((user) => user.id === id && user.status !== 'deleted');
  const isActive = (id: string): boolean => userOf(id)?.status === 'active';

  const comingWeeks = (rota: RotaRow) =>
    Array.from({ length: WEEKS_SHOWN }, (_, ahead) => weekAt(rota, now) + ahead).flatMap((week) => {
      const user = userOf(memberFor(rota, week, isActive));
      return user
        ? { user, starts_at: startOfWeek(rota, week), ends_at: startOfWeek(rota, week + 1) }
        : [];
    });

  const results = (await readRotas(db, actor.dealerId, now)).map((rota) => ({
    id: rota.id,
    name: rota.name,
    timezone: rota.timezone,
    first_day: rota.firstDay,
    handover_time: rota.handoverTime,
    members: rota.userIds.flatMap((id) => userOf(id) ?? []),
    on_duty: userOf(onDuty(rota, now, isActive)) ?? null,
    weeks: comingWeeks(rota),
    swaps: rota.swaps.flatMap(({ id, userId, startsAt, endsAt }) => {
      const user = userOf(userId);
      return user ? { id, user, starts_at: startsAt, ends_at: endsAt } : [];
    }),
  }));
  return { results };
}
