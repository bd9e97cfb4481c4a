import type { AlertType } from '@portal/shared-contracts/alerts';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq, getTableColumns, ne } from 'drizzle-orm';
import { customers } from '../customers/tables';
import { demoId } from '../demo/random';
import type { DemoStep } from '../demo/step';
import { devices } from '../devices/tables';
import { insertAll } from '../platform/database/queries';
import { alerts } from './tables';

const OFFLINE_TYPE: Record<DeviceKind, AlertType> = {
  bridge: 'box_offline',
  nvr: 'box_offline',
  camera: 'ipc_offline',
  encoder: 'ipc_offline',
  iot: 'iot_device_offline',
};

export const demoAlerts: DemoStep = {
  name: 'alerts',
  async run({ db, random, daysAgo }) {
    const monitored = await db
      .select(getTableColumns(devices))
      .from(devices)
      .innerJoin(customers, eq(customers.id, devices.customerId))
      .where(ne(customers.access, 'restricted'))
      .orderBy(devices.id);
    const offline = new Set(
      monitored.filter((device) => !device.online).map((device) => device.id),
    );

    const rows = monitored.flatMap(
      ({ id: deviceId, dealerId, customerId, siteId, kind, parentId, lastSeenAt, createdAt }) => {
        const about = {
          id: demoId(`alert ${deviceId}`),
          dealerId,
          customerId,
          siteId,
          deviceId,
          type: OFFLINE_TYPE[kind],
        };
        // A camera behind a dead bridge has no alert of its own.
        if (offline.has(deviceId) && lastSeenAt)
          return parentId && offline.has(parentId) ? [] : { ...about, openedAt: lastSeenAt };

        const openedAt = daysAgo(0.2 + random.fraction() * 45);
        if (openedAt < createdAt || !random.chance(kind === 'camera' ? 0.14 : 0.4)) return [];
        const type = kind === 'camera' && random.chance(0.35) ? 'video_loss_started' : about.type;
        return {
          ...about,
          type,
          openedAt,
          resolvedAt: new Date(openedAt.getTime() + random.between(12, 240) * MINUTE_MS),
        };
      },
    );
    await insertAll(db, alerts, rows);
  },
};
