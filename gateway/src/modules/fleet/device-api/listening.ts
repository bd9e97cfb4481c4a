import { SECOND_MS } from '@portal/shared-contracts/rules';
import { lt, sql } from 'drizzle-orm';
import type { Context, Task } from '../../../platform';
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

/** Apart from the sweep, so that a long sweep is never taken for a break. */
export const keepListening: Task = {
  name: 'keep-listening',
  everyMs: 5 * SECOND_MS,
  everyReplica: true,
  async run({ database: { db }, clock, config }) {
    if (config.ROLES.includes('device')) await renewWatch({ db, config, now: clock() });
  },
};
