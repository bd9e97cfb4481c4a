import { STORAGE_FILESYSTEM } from '@portal/shared-contracts/customers';
import { DEFAULT_SETTINGS } from '@portal/shared-contracts/devices';
import { eq } from 'drizzle-orm';
import { found } from '../../../platform';
import type { Context, Reply } from '../../../platform';
import { cameraSources } from '../agents/tables';
import { isConnectedTo } from '../device-api/reporter';
import { latestCommands } from './commands';
import { loadDevices } from './device-rows';
import { capabilitiesOf } from './guards';
import { devices, deviceSnapshots } from './tables';
import type { DeviceRow } from './tables';

type Detail = Reply<'GET /cf/v1/dealer-management/devices/{id}'>;

const NOTHING_MONITORED = {
  online_changed_at: null,
  last_write_at: null,
  storage: null,
  settings: null,
  configure: null,
  snapshot: null,
  snapshot_at: null,
  restart: null,
  health: null,
  source_address: null,
  picture: null,
};

function storageOf(device: DeviceRow, format: Detail['configure']): Detail['storage'] {
  if (!device.storageCondition) return null;
  const isFormatting = format?.state === 'queued' || format?.state === 'running';
  const condition = isFormatting ? 'formatting' : device.storageCondition;
  // We know the file system only of what we format ourselves.
  const isOurFormat = condition === 'normal' && capabilitiesOf(device).includes('format');
  return {
    condition,
    filesystem: isOurFormat ? STORAGE_FILESYSTEM : null,
    capacity_gb: device.storageCapacityGb,
    failed_at: device.storageFailedAt,
    format,
  };
}

export async function readDevice(id: string, context: Context): Promise<Detail> {
  const { db } = context;
  const { shown } = found(await loadDevices([id], context));
  const row = found(await db.select().from(devices).where(eq(devices.id, id)));
  const inventory = {
    ...shown,
    version: row.version,
    capabilities: [...capabilitiesOf(row)],
    connected_devices: await db.$count(devices, isConnectedTo(row)),
  };
  if (shown.access === 'restricted') return { ...inventory, ...NOTHING_MONITORED };

  const latest = await latestCommands(db, [row.id]);
  const [snapshot] = await db
    .select({ takenAt: deviceSnapshots.takenAt })
    .from(deviceSnapshots)
    .where(eq(deviceSnapshots.deviceId, row.id));
  const [source] = row.sourceId
    ? await db.select().from(cameraSources).where(eq(cameraSources.id, row.sourceId))
    : [];
  const canCheckPicture = inventory.capabilities.includes('accept_view') || !row.pictureCheck;
  const picture = {
    check: row.pictureCheck,
    verdict: row.picture,
    accept_view: latest(row.id, 'accept_view'),
  };
  return {
    ...inventory,
    restart: latest(row.id, 'restart'),
    health: row.health,
    source_address: source?.address ?? null,
    picture: canCheckPicture ? picture : null,
    online_changed_at: row.onlineChangedAt,
    last_write_at: row.lastWriteAt,
    storage: storageOf(row, latest(row.id, 'format')),
    settings: { ...DEFAULT_SETTINGS, ...row.settings },
    configure: latest(row.id, 'configure'),
    snapshot: latest(row.id, 'snapshot'),
    snapshot_at: snapshot && shown.access === 'full' ? snapshot.takenAt : null,
  };
}
