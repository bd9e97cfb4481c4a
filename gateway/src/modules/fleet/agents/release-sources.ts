import { and, eq, inArray, notExists } from 'drizzle-orm';
import type { Db } from '../../../platform';
import { devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { cameraSources } from './tables';

/** After devices have left their sources: no login is kept for a unit without cameras. */
export async function releaseSources(db: Db, left: Pick<DeviceRow, 'sourceId'>[]): Promise<void> {
  const ids = left.flatMap(({ sourceId }) => sourceId ?? []);
  if (ids.length === 0) return;
  const cameras = db.select().from(devices).where(eq(devices.sourceId, cameraSources.id));
  await db.delete(cameraSources).where(and(inArray(cameraSources.id, ids), notExists(cameras)));
}

export async function releaseAgent(db: Db, agentId: string): Promise<void> {
  await db.delete(cameraSources).where(eq(cameraSources.agentId, agentId));
}
