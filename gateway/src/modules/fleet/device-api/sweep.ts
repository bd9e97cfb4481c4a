import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { batchedByDealer, isOneOf } from '../../../platform';
import type { Context } from '../../../platform';
import { finishCommand, isOpen } from '../devices/commands';
import { announceDevices } from '../devices/history';
import { markOffline, ofParent } from '../devices/offline';
import { deviceCommands, devices } from '../devices/tables';
import { listeningSince } from './listening';
import { deferredHeartbeats, missedHeartbeats, silentReporters } from './tables';

const MISSED_HEARTBEATS = 3;
const REPORTERS_PER_BATCH = 250;
/** Reporters whose devices are marked, or commands. */
const BATCH_SIZE = 25;

type SweepContext = Context & { dealerId: string };

const silenceCutoff = ({ now, config }: Context): Date =>
  new Date(now.getTime() - MISSED_HEARTBEATS * config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS);

function isSilent(context: Context): SQL | undefined {
  const cutoff = silenceCutoff(context);
  return and(
    sql`${devices.online}`,
    isNull(devices.parentId),
    lt(devices.lastSeenAt, cutoff),
    sql`not exists (select from ${missedHeartbeats}
      where device_id = ${devices.id} and at >= ${cutoff.toISOString()})`,
    sql`not exists (select from ${deferredHeartbeats} where device_id = ${devices.id})`,
  );
}

const isOverdue = ({ now }: Context): SQL | undefined =>
  and(isOpen, lt(deviceCommands.expiresAt, now));

async function dealersWithWork(context: Context, dealerId?: string): Promise<string[]> {
  if ((await listeningSince(context)) >= silenceCutoff(context)) return [];
  const { rows } = await context.db.execute<{ id: string }>(sql`
    select id from (
      select dealer_id as id from devices where ${isSilent(context)}
      union select dealer_id from silent_reporters
      union select dealer_id from device_commands where ${isOverdue(context)}
    ) due ${dealerId ? sql`where id = ${dealerId}` : undefined}`);
  return rows.map(({ id }) => id);
}

async function markSilentOffline(context: SweepContext, since: Date): Promise<number> {
  const { db, dealerId } = context;
  // A device that is locked is reporting or being edited, and the next sweep can judge it.
  const silent = await db
    .select({ id: devices.id })
    .from(devices)
    .where(and(eq(devices.dealerId, dealerId), isSilent(context)))
    .limit(REPORTERS_PER_BATCH)
    .for('no key update', { skipLocked: true });
  if (silent.length === 0) return 0;

  const ids = silent.map(({ id }) => id);
  const lastHeard = sql`greatest(${devices.lastSeenAt}, ${since.toISOString()}::timestamptz)`;
  const reporters = await markOffline(context, isOneOf(devices.id, ids), lastHeard);
  await db
    .insert(silentReporters)
    .values(ids.map((deviceId) => ({ deviceId, dealerId })))
    .onConflictDoNothing();
  await announceDevices(db, reporters);
  return silent.length;
}

async function markConnectedOffline(context: SweepContext): Promise<number> {
  const { db, dealerId } = context;
  const reporters = await db
    .select({
      id: devices.id,
      dealerId: devices.dealerId,
      customerId: devices.customerId,
      online: devices.online,
    })
    .from(silentReporters)
    .innerJoin(devices, eq(devices.id, silentReporters.deviceId))
    .where(eq(silentReporters.dealerId, dealerId))
    .limit(BATCH_SIZE)
    .for('no key update', { skipLocked: true });
  if (reporters.length === 0) return 0;

  // One that is back has said itself how its devices are.
  const offline = reporters.filter(({ online }) => !online);
  const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  await markOffline(
    context,
    isOneOf(devices.parentId, idsOf(offline)),
    ofParent('online_changed_at'),
  );
  await db.delete(silentReporters).where(isOneOf(silentReporters.deviceId, idsOf(reporters)));
  await announceDevices(db, offline);
  return reporters.length;
}

async function failOverdueCommands(context: SweepContext): Promise<number> {
  const overdue = await context.db
    .select()
    .from(deviceCommands)
    .where(and(eq(deviceCommands.dealerId, context.dealerId), isOverdue(context)))
    .limit(BATCH_SIZE)
    .for('no key update', { skipLocked: true });
  for (const { id } of overdue) await finishCommand(context, id, 'failed');
  await announceDevices(context.db, overdue);
  return overdue.length;
}

/** Draws the conclusions from silence: devices are offline, and commands have failed. */
export const { task: sweepFleet, job: sweepDealerFleet } = batchedByDealer({
  name: 'sweep-fleet',
  everyMs: 5 * SECOND_MS,
  dealersWithWork,
  async runBatch(context) {
    const since = await listeningSince(context);
    if (since >= silenceCutoff(context)) return 'stuck';
    const silent = await markSilentOffline(context, since);
    // Alerts depend on the reporters alone, so in a large outage all of those come first.
    const connected = silent < REPORTERS_PER_BATCH ? await markConnectedOffline(context) : 0;
    const failed = await failOverdueCommands(context);
    if (silent + failed > 0) return undefined;
    return connected > 0 ? 'rest can wait' : 'stuck';
  },
});
