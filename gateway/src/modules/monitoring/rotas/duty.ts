import { and, eq, gt } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { Db } from '../../../platform';
import { rotas, rotaSwaps } from './tables';
import type { RotaRow, SwapRow } from './tables';

/** Its swaps are in the order in which they were made. */
export type RotaWithSwaps = RotaRow & { swaps: SwapRow[] };

type IsActive = (userId: string) => boolean;

export const onClock = (day: string, time: string, zone: string): DateTime =>
  DateTime.fromISO(`${day}T${time}`, { zone });

/** By the rota's own clock, so a week in which the clocks change is an hour shorter or longer. */
export function startOfWeek({ firstDay, handoverTime, timezone }: RotaRow, week: number): Date {
  const day = DateTime.fromISO(firstDay, { zone: 'UTC' }).plus({ weeks: week });
  return onClock(day.toFormat('yyyy-MM-dd'), handoverTime, timezone).toJSDate();
}

/** 0 for the rota's first week, and negative before it. */
export function weekAt(rota: RotaRow, at: Date): number {
  const day = DateTime.fromJSDate(at, { zone: rota.timezone }).toFormat('yyyy-MM-dd');
  const days = DateTime.fromISO(day, { zone: 'UTC' }).diff(
    DateTime.fromISO(rota.firstDay, { zone: 'UTC' }),
    'days',
  ).days;
  const week = Math.floor(days / 7);
  return at < startOfWeek(rota, week) ? week - 1 : week;
}

/** The week of a member who isn't active falls to the next one in the order. */
export function memberFor(
  { userIds }: RotaRow,
  week: number,
  isActive: IsActive,
): string | undefined {
  const turn = week % userIds.length;
  return [...userIds.slice(turn), ...userIds.slice(0, turn)].find(isActive);
}

export function onDuty(rota: RotaWithSwaps, at: Date, isActive: IsActive): string | undefined {
  const swap = rota.swaps.findLast(
    ({ userId, startsAt, endsAt }) => startsAt <= at && at < endsAt && isActive(userId),
  );
  return swap?.userId ?? memberFor(rota, weekAt(rota, at), isActive);
}

/** A dealer's rotas, with the swaps that end after a moment. */
export async function readRotas(db: Db, dealerId: string, from: Date): Promise<RotaWithSwaps[]> {
  const rows = await db
    .select()
    .from(rotas)
    .where(eq(rotas.dealerId, dealerId))
    .orderBy(rotas.name);
  if (rows.length === 0) return [];
  const swaps = await db
    .select()
    .from(rotaSwaps)
    .where(and(eq(rotaSwaps.dealerId, dealerId), gt(rotaSwaps.endsAt, from)))
    .orderBy(rotaSwaps.position);
  return rows.map((rota) => ({ ...rota, swaps: swaps.filter(({ rotaId }) => rotaId === rota.id) }));
}
