import { SECOND_MS } from '@portal/shared-contracts/rules';
import { lt, sql } from 'drizzle-orm';
import type { Context, Db, Task } from '../../../platform';
import { fleetWatch } from '../devices/tables';

// Silence counts against a device only while some gateway was there to hear it.

type Reading = Pick<Context, 'db' | 'now' | 'config'>;

const breakBefore = ({ now, config }: Reading): Date =>
  new Date(now.getTime() - config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS);

/** Since when some gateway has taken heartbeats without a break. During a break, that is now. */
export async function listeningSince(context: Reading): Promise<Date> {
  const [watch] = await context.db.select().from(fleetWatch);
  return watch && watch.checkedAt >= breakBefore(context) ? watch.listeningSince : context.now;
}

export const readListenedSeconds = async (context: Reading): Promise<number> =>
  (context.now.getTime() - (await listeningSince(context)).getTime()) / SECOND_MS;

async function renewWatch(context: Reading): Promise<void> {
  const { db, now } = context;
  await db
    .insert(fleetWatch)
    .values({ listeningSince: now, checkedAt: now })
    .onConflictDoUpdate({
      target: fleetWatch.singleton,
      set: {
        listeningSince: sql`case when ${lt(fleetWatch.checkedAt, breakBefore(context))}
          then excluded.listening_since else ${fleetWatch.listeningSince} end`,
        checkedAt: sql`greatest(${fleetWatch.checkedAt}, excluded.checked_at)`,
      },
    });
}

/** In memory first, since the database may be the very reason. By the token's hash. */
const turnedAway = new Map<string, Date>();
const MAX_TURNED_AWAY = 200_000;
const TURNED_AWAY_PER_ROUND = 20_000;

/** A heartbeat that the gateway didn't take still counts as hearing from its device. */
export function noteTurnedAway(tokenHash: string, at: Date): void {
  if (turnedAway.size < MAX_TURNED_AWAY) turnedAway.set(tokenHash, at);
}

async function storeTurnedAway(db: Db): Promise<void> {
  if (turnedAway.size === 0) return;
  const noted = [...turnedAway].slice(0, TURNED_AWAY_PER_ROUND).map(([hash, at]) => ({ hash, at }));
  await db.execute(sql`
    insert into missed_heartbeats (device_id, at)
    select id, at from json_to_recordset(${JSON.stringify(noted)}::text::json) as noted (hash text, at timestamptz)
    join devices on token_hash = hash order by id
    on conflict (device_id) do update set at = greatest(missed_heartbeats.at, excluded.at)`);
  for (const { hash, at } of noted) if (turnedAway.get(hash) === at) turnedAway.delete(hash);
}

/** Apart from the sweep, so that a long sweep is never taken for a break. */
export const keepListening: Task = {
  name: 'keep-listening',
  everyMs: 5 * SECOND_MS,
  everyReplica: true,
  async run({ database: { db }, clock, config }) {
    await storeTurnedAway(db);
    if (config.ROLES.includes('device')) await renewWatch({ db, config, now: clock() });
  },
};
