import { and, eq, inArray } from 'drizzle-orm';
import { cameraSources } from '../modules/fleet/agents/tables';
import { devices } from '../modules/fleet/devices/tables';
import type { Db } from '../platform/database/database';
import type { DeviceCall } from './device-call';
import { simulatedDevices } from './tables';

/** The demo's agent has no key to read a login with, so its simulated cameras take any. */
export async function connectSources(db: Db, call: DeviceCall, agentId: string): Promise<void> {
  const connecting = await db
    .select()
    .from(cameraSources)
    .where(and(eq(cameraSources.agentId, agentId), eq(cameraSources.state, 'connecting')));

  for (const { id, address, revision, model } of connecting) {
    const cameras = db.select({ id: devices.id }).from(devices).where(eq(devices.sourceId, id));
    await db
      .update(simulatedDevices)
      .set({ fault: null })
      .where(
        and(inArray(simulatedDevices.deviceId, cameras), eq(simulatedDevices.fault, 'password')),
      );
    // An address that someone typed has no simulated camera behind it.
    const outcome = model ? 'connected' : 'unreachable';
    await call('PUT /device/v1/sources/{id}', {
      params: { id },
      body: { address, revision, outcome },
    });
  }
}
