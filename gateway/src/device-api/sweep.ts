import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, isNull, lt, sql } from 'drizzle-orm';
import { finishCommand, isOpen } from '../devices/commands';
import { announceDevices, eventOf } from '../devices/events';
import { deviceCommands, deviceEvents, devices, fleetWatch } from '../devices/tables';
import { insertAll, only } from '../platform/database/queries';
import type { Work } from '../platform/http/context';
import type { Task } from '../platform/jobs/jobs';

const MISSED_HEARTBEATS = 3;
const SERVERS_PER_STATEMENT = 1000;

type SweepWork = Pick<Work, 'db' | 'now' | 'config'>;

/** Since when some gateway has been up without a break. The row's lock makes replicas take turns. */
async function listeningSince({ db, now, config }: SweepWork): Promise<Date> {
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

const wentDown = {
  id: devices.id,
  dealerId: devices.dealerId,
  customerId: devices.customerId,
  at: devices.onlineChangedAt,
};

async function markSilentOffline({ db, now }: SweepWork, cutoff: Date, since: Date): Promise<void> {
  // A device that is locked is reporting or being edited, and the next sweep can judge it.
  const silent = db
    .select({ id: devices.id })
    .from(devices)
    .where(and(sql`${devices.online}`, isNull(devices.parentId), lt(devices.lastSeenAt, cutoff)))
    .for('no key update', { skipLocked: true });
  const reporters = await db
    .update(devices)
    .set({
      online: false,
      onlineChangedAt: sql`greatest(${devices.lastSeenAt}, ${since.toISOString()}::timestamptz)`,
    })
    .where(inArray(devices.id, silent))
    .returning(wentDown);

  const ofParent = (column: string) =>
    sql.raw(`(select parent.${column} from devices parent where parent.id = devices.parent_id)`);
  for (let start = 0; start < reporters.length; start += SERVERS_PER_STATEMENT) {
    const batch = reporters.slice(start, start + SERVERS_PER_STATEMENT);
    const ids = batch.map(({ id }) => id);
    const connected = await db
      .update(devices)
      .set({
        online: false,
        onlineChangedAt: ofParent('online_changed_at'),
        lastSeenAt: ofParent('last_seen_at'),
      })
      .where(and(inArray(devices.parentId, ids), eq(devices.online, true)))
      .returning(wentDown);
    await insertAll(
      db,
      deviceEvents,
      [...batch, ...connected].map((device) => eventOf(device, 'offline', device.at ?? now)),
    );
  }
  await announceDevices(db, reporters);
}

async function failOverdueCommands(work: SweepWork): Promise<void> {
  const overdue = await work.db
    .select()
    .from(deviceCommands)
    .where(and(isOpen, lt(deviceCommands.expiresAt, work.now)));
  for (const { id } of overdue) await finishCommand(work, id, 'failed');
  await announceDevices(work.db, overdue);
}

/** Draws the conclusions from silence: devices are offline, and commands have failed. */
export const sweepFleet: Task = {
  name: 'sweep-fleet',
  everyMs: 5 * SECOND_MS,
  run: ({ database, clock, config }) =>
    database.db.transaction(async (db) => {
      const work = { db, config, now: clock() };
      const allowedMs = MISSED_HEARTBEATS * config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS;
      const cutoff = new Date(work.now.getTime() - allowedMs);
      const since = await listeningSince(work);
      if (since >= cutoff) return;
      await markSilentOffline(work, cutoff, since);
      await failOverdueCommands(work);
    }),
};
