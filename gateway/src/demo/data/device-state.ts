import { createHash } from 'node:crypto';
import { isServer, SERVER_KINDS } from '@portal/shared-contracts/devices';
import type { DeviceSettings } from '@portal/shared-contracts/devices';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { eq, inArray, sql } from 'drizzle-orm';
import { about, eventOf } from '../../modules/fleet/devices/history';
import {
  deviceEvents,
  devices,
  deviceSnapshots,
  firmwareReleases,
} from '../../modules/fleet/devices/tables';
import type { DeviceRow } from '../../modules/fleet/devices/tables';
import { credentialsFor } from '../../modules/fleet/devices/tokens';
import { insertAll } from '../../platform/database/queries';
import { FACTORY_FIRMWARE, LATEST_FIRMWARE, STORAGE_GB } from '../../simulator/hardware';
import { drawPicture } from '../../simulator/picture';
import { simulatedDevices } from '../../simulator/tables';
import type { Fault } from '../../simulator/tables';
import type { DemoContext, DemoStep } from '../step';

const TOO_OLD = '2.9.4';

const FRONT_DOOR_SETTINGS: Partial<DeviceSettings> = {
  ipv4_address: '192.168.1.20',
  ipv4_subnet: '255.255.255.0',
  ipv4_gateway: '192.168.1.1',
  detection_areas: [
    {
      type: 'intrusion',
      points: [
        [0.36, 0.55],
        [0.64, 0.55],
        [0.78, 0.92],
        [0.22, 0.92],
      ],
      time_threshold: 3,
      sensitivity: 60,
      percentage: 40,
      objects: ['pedestrian'],
    },
  ],
};

async function setUpFrontDoors({ db, daysAgo }: DemoContext): Promise<void> {
  const cameras = await db
    .update(devices)
    .set({ settings: FRONT_DOOR_SETTINGS })
    .where(eq(devices.name, 'Front door'))
    .returning();
  const snapshot = {
    mediaType: 'image/png',
    image: drawPicture().toString('base64'),
    takenAt: daysAgo(2),
  };
  await insertAll(
    db,
    deviceSnapshots,
    cameras.map((camera) => ({ ...about(camera), ...snapshot })),
  );
}

const everyNth = <Item>(items: Item[], nth: number, offset = 0): Item[] =>
  items.filter((_, index) => index % nth === offset);

/** What is wrong with the demo's hardware, so that every state can be seen on a screen. */
async function breakSomeDevices({ db, daysAgo }: DemoContext, fleet: DeviceRow[]) {
  const faults = new Map<string, Fault>(
    fleet.filter(({ online }) => !online).map(({ id }) => [id, 'offline']),
  );
  const afflict = async (chosen: DeviceRow[], changes: Partial<DeviceRow>, fault?: Fault) => {
    const ids = chosen.map(({ id }) => id);
    await db.update(devices).set(changes).where(inArray(devices.id, ids));
    if (fault) for (const id of ids) faults.set(id, fault);
  };
  const working = fleet.filter(({ online }) => online);
  const cameras = working.filter(({ kind }) => kind === 'camera');
  const servers = working.filter(({ kind }) => isServer(kind));
  const outdated = servers.filter(
    ({ firmware }, index) => firmware !== LATEST_FIRMWARE || index % 6 === 0,
  );

  await afflict(everyNth(cameras, 5, 0), { storageCondition: 'noSDCard', storageCapacityGb: null });
  await afflict(everyNth(cameras, 25, 1), { storageCondition: 'unformatted' });
  await afflict(everyNth(cameras, 200, 2), { storageFailedAt: daysAgo(0.4) }, 'storage');
  await afflict(everyNth(cameras, 400, 3), { videoLostAt: daysAgo(0.1) }, 'video_loss');
  await afflict(outdated, { firmware: FACTORY_FIRMWARE });
  await afflict(everyNth(outdated, 10, 3), { firmware: TOO_OLD });
  for (const { id } of everyNth(outdated, 10, 6)) faults.set(id, 'upgrade');
  return faults;
}

/** Gives the demo's fleet its tokens, storage, history and firmware, and hands it to the simulator. */
export const demoDeviceState: DemoStep = {
  name: 'device-state',
  async run(context) {
    const { db, now, config, random } = context;
    await db.insert(firmwareReleases).values(
      SERVER_KINDS.map((kind) => ({
        kind,
        version: LATEST_FIRMWARE,
        oldestUpgradable: '3.0.0',
        url: `https://firmware.kestrel.example/demo/${kind}-${LATEST_FIRMWARE}.img`,
        sha256: createHash('sha256').update(`demo ${kind}`).digest('hex'),
      })),
    );

    const fleet = await db.select().from(devices).orderBy(devices.id);
    for (const device of fleet.filter(({ parentId }) => !parentId))
      await db
        .update(devices)
        .set({
          ...credentialsFor(config, device).columns,
          ...(device.kind === 'nvr' && { lastWriteAt: device.lastSeenAt }),
        })
        .where(eq(devices.id, device.id));
    await db.update(devices).set({
      onlineChangedAt: sql`case when ${devices.online} then ${devices.createdAt} else ${devices.lastSeenAt} end`,
    });
    for (const kind of ['camera', 'nvr'] as const)
      await db
        .update(devices)
        .set({ storageCondition: 'normal', storageCapacityGb: STORAGE_GB[kind] })
        .where(eq(devices.kind, kind));
    await setUpFrontDoors(context);

    const faults = await breakSomeDevices(context, fleet);
    const spreadMs = config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS;
    await insertAll(
      db,
      simulatedDevices,
      fleet
        .filter(({ id, parentId }) => !parentId || faults.has(id))
        .map(({ id }) => ({
          deviceId: id,
          fault: faults.get(id),
          reportedAt: new Date(now.getTime() - random.between(0, spreadMs)),
        })),
    );
    await insertAll(
      db,
      deviceEvents,
      fleet.flatMap((device) => [
        eventOf(device, 'online', device.createdAt),
        ...(device.online ? [] : [eventOf(device, 'offline', device.lastSeenAt ?? now)]),
      ]),
    );
  },
};
