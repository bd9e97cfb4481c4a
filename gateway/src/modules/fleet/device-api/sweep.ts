import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, inArray, isNull, lt, sql } from 'drizzle-orm';
import { only } from '../../../platform';
import type { Context, Task } from '../../../platform';
import { finishCommand, isOpen } from '../devices/commands';
import { announceDevices } from '../devices/history';
import { markOffline, ofParent } from '../devices/offline';
import { deviceCommands, devices, fleetWatch } from '../devices/tables';

const MISSED_HEARTBEATS = 3;
const SERVERS_PER_STATEMENT = 1000;

type SweepContext = Pick<Context, 'db' | 'now' | 'config'>;

/** Since when some gateway has been up without a break. The row's lock lets one replica sweep at a time. */
async function listeningSince({ db, now, config }: SweepContext): Promise<Date> {
  const breakBefore = new Date(now.getTime() - config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS);
  const watch = await db
    .insert(fleetWatch)
    .values({ listeningSince: now, checkedAt: now })
    .onConflictDoUpdate({
      target: fleetWatch.singleton,
      set: {
        listeningSince: sql`case when ${lt(fleetWatch.checkedAt, breakBefore)}
          then excluded.listening_since else ${fleetWatch.listeningSince} end`,
        checkedAt: sql`greatest(${fleetWatch.checkedAt}, excluded.checked_at)`,
      },
    })
    .returning();
  return only(watch).listeningSince;
}

async function markSilentOffline({ db }: SweepContext, cutoff: Date, since: Date): Promise<void> {
  // A device that is locked is reporting or being edited, and the next sweep can judge it.
  const silent = db
    .select({ id: devices.id })
    .from(devices)
    .where(and(sql`${devices.online}`, isNull(devices.parentId), lt(devices.lastSeenAt, cutoff)))
    .for('no key update', { skipLocked: true });
  const lastHeard = sql`greatest(${devices.lastSeenAt}, ${since.toISOString()}::timestamptz)`;
  const reporters = await markOffline(db, inArray(devices.id, silent), lastHeard);

  for (let start = 0; start < reporters.length; start += SERVERS_PER_STATEMENT) {
    const ids = reporters.slice(start, start + SERVERS_PER_STATEMENT).map(({ id }) => id);
    await markOffline(db, inArray(devices.parentId, ids), ofParent('online_changed_at'));
  }
  await announceDevices(db, reporters);
}

async function failOverdueCommands(context: SweepContext): Promise<void> {
  const overdue = await context.db
    .select()
    .from(deviceCommands)
    .where(and(isOpen, lt(deviceCommands.expiresAt, context.now)));
  for (const { id } of overdue) await finishCommand(context, id, 'failed');
  await announceDevices(context.db, overdue);
}

/** Draws the conclusions from silence: devices are offline, and commands have failed. */
export const sweepFleet: Task = {
  name: 'sweep-fleet',
  everyMs: 5 * SECOND_MS,
  run: ({ database, clock, config }) =>
    database.db.transaction(async (db) => {
      const context = { db, config, now: clock() };
      const allowedMs = MISSED_HEARTBEATS * config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS;
      const cutoff = new Date(context.now.getTime() - allowedMs);
      const since = await listeningSince(context);
      if (since >= cutoff) return;
      await markSilentOffline(context, cutoff, since);
      await failOverdueCommands(context);
    }),
};
