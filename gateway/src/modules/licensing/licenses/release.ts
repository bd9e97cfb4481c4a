import { eq, inArray } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Context } from '../../../platform';
import { devices } from '../../fleet';
import { lockPool } from './stock';
import { licenses } from './tables';
import { obstacleTo, returnToPool } from './undo';

/**
 * Takes the licenses off cameras that are being deleted. What could be undone returns to the pool.
 * The rest keep their terms, and so still count as assigned or expired.
 */
export async function releaseLicenses(
  context: Context,
  { dealerId, customerId }: { dealerId: string; customerId: string },
): Promise<void> {
  const { db, now } = context;
  await lockPool(db, dealerId);
  const onTheirCameras = inArray(
    licenses.deviceId,
    db.select({ id: devices.id }).from(devices).where(eq(devices.customerId, customerId)),
  );
  const held = await db.select().from(licenses).where(onTheirCameras);
  // A renewal is no obstacle, since it comes off the camera too.
  const undoable = held.filter((license) => !obstacleTo(license, true, now));
  await returnToPool(context, undoable);
  await db.update(licenses).set({ deviceId: null }).where(onTheirCameras);
  await announce(db, { topic: 'licenses', dealerId });
}
