import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, min } from 'drizzle-orm';
import { batchedByDealer } from '../../../platform';
import type { Context } from '../../../platform';
import { devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { applyHeartbeat } from './heartbeat';
import { deferredHeartbeats } from './tables';

const REPORTERS_PER_BATCH = 10;

/** Applies a locked device's deferred heartbeats, each as of its arrival, and gives the device as it is then. */
export async function catchUp(context: Context, reporter: DeviceRow): Promise<DeviceRow> {
  const deferred = await context.db
    .delete(deferredHeartbeats)
    .where(eq(deferredHeartbeats.deviceId, reporter.id))
    .returning();
  let current = reporter;
  for (const { tokenHash, receivedAt, heartbeat } of deferred.sort(
    (a, b) => a.position - b.position,
  )) {
    // A unit that has been replaced since no longer speaks for the device.
    if (tokenHash !== reporter.tokenHash) continue;
    current = (await applyHeartbeat({ ...context, now: receivedAt }, current, heartbeat)).reporter;
  }
  return current;
}

/** When a fleet comes back all at once, its heartbeats are answered first and applied here. */
export const { task: findDeferredHeartbeats, job: applyDeferredHeartbeats } = batchedByDealer({
  name: 'apply-heartbeats',
  everyMs: SECOND_MS,
  async dealersWithWork({ db }, dealerId) {
    const found = await db
      .selectDistinct({ id: deferredHeartbeats.dealerId })
      .from(deferredHeartbeats)
      .where(dealerId ? eq(deferredHeartbeats.dealerId, dealerId) : undefined);
    return found.map(({ id }) => id);
  },
  async runBatch(context) {
    const { db, dealerId } = context;
    const oldest = db
      .select({ id: deferredHeartbeats.deviceId })
      .from(deferredHeartbeats)
      .where(eq(deferredHeartbeats.dealerId, dealerId))
      .orderBy(deferredHeartbeats.position)
      // More than a batch, because another replica may hold the first of them.
      .limit(10 * REPORTERS_PER_BATCH);
    const reporters = await db
      .select()
      .from(devices)
      .where(and(eq(devices.dealerId, dealerId), inArray(devices.id, oldest)))
      .limit(REPORTERS_PER_BATCH)
      .for('no key update', { skipLocked: true });
    for (const reporter of reporters) await catchUp(context, reporter);
    return reporters.length > 0 ? undefined : 'stuck';
  },
});

export async function readDeferredAge({ db, now }: Context): Promise<number> {
  const [oldest] = await db
    .select({ at: min(deferredHeartbeats.receivedAt) })
    .from(deferredHeartbeats);
  return (now.getTime() - (oldest?.at ?? now).getTime()) / SECOND_MS;
}
