import { ALERT_TYPES } from '@portal/shared-contracts/alerts';
import type { AlertType } from '@portal/shared-contracts/alerts';
import { and, eq, inArray, isNull, ne, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { isOneOf } from '../../../../platform';
import type { Context } from '../../../../platform';
import { customers, effectiveAccess } from '../../../customers';
import {
  devices,
  hasEverReported,
  hasStoppedWriting,
  isNotRecording,
  reconnectedAt,
} from '../../../fleet';
import { dealerPassesGate, dealers } from '../../../identity';
import { isOpen } from '../state';
import { alerts } from '../tables';
import type { AlertRow } from '../tables';
import { judge } from './judge';
import type { Finding } from './judge';

/** Without a dealer, it covers them all. */
export type Reading = Pick<Context, 'db' | 'now'> & { dealerId?: string };

const parents = alias(devices, 'parents');

/** The customers who allow monitoring, of the dealers who have it. */
export const watchedCustomers = ({ db, now, dealerId }: Reading) =>
  db
    .select({ id: customers.id })
    .from(customers)
    .innerJoin(dealers, eq(dealers.id, customers.dealerId))
    .where(
      and(
        dealerId ? eq(dealers.id, dealerId) : undefined,
        ne(effectiveAccess(now), 'restricted'),
        dealerPassesGate('deviceHealth'),
      ),
    );

/** The devices in service that have ever reported, as `judge` takes them. */
export function observeDevices(context: Reading, condition: SQL | undefined) {
  return context.db
    .select({
      id: devices.id,
      name: devices.name,
      dealerId: devices.dealerId,
      customerId: devices.customerId,
      siteId: devices.siteId,
      parentId: devices.parentId,
      kind: devices.kind,
      online: devices.online,
      onlineChangedAt: devices.onlineChangedAt,
      lastSeenAt: devices.lastSeenAt,
      videoLostAt: devices.videoLostAt,
      storageFailedAt: devices.storageFailedAt,
      lastWriteAt: devices.lastWriteAt,
      passwordRefusedAt: devices.passwordRefusedAt,
      picture: devices.picture,
      pictureFailedAt: devices.pictureFailedAt,
      monitoredSince: sql<Date | null>`(select max(ended_at) from monitoring_gaps
        where customer_id = ${devices.customerId})`.mapWith(devices.createdAt),
      reconnectedAt: sql<Date | null>`${reconnectedAt}`.mapWith(devices.createdAt),
      parent: {
        online: parents.online,
        onlineChangedAt: parents.onlineChangedAt,
        lastSeenAt: parents.lastSeenAt,
      },
      hasStoppedWriting,
      isNotRecording,
    })
    .from(devices)
    .leftJoin(parents, eq(parents.id, devices.parentId))
    .where(and(condition, isNull(devices.removedAt), hasEverReported))
    .orderBy(devices.id);
}

const watchedDevices = (context: Reading, condition: SQL | undefined) =>
  observeDevices(context, and(condition, inArray(devices.customerId, watchedCustomers(context))));

export interface Fault {
  device: Awaited<ReturnType<typeof watchedDevices>>[number];
  type: AlertType;
  since: Date;
}

/** Every fault that can be seen now, however young. */
export async function findFaults(context: Reading, among?: SQL): Promise<Fault[]> {
  const suspects = await watchedDevices(
    context,
    and(
      among,
      sql`(not ${devices.online} or ${devices.videoLostAt} is not null
      or ${devices.storageFailedAt} is not null or ${devices.kind} = 'nvr'
      or ${devices.passwordRefusedAt} is not null or ${devices.pictureFailedAt} is not null)
      and ${parents.online} is not false`,
    ),
  );
  return suspects.flatMap((device) =>
    ALERT_TYPES.flatMap((type) => {
      const finding = judge(device, type);
      return finding.status === 'faulty' ? { device, type, since: finding.since } : [];
    }),
  );
}

/** An open alert and what is known of its fault; nothing, if its device is no longer watched. */
export interface Review {
  alert: AlertRow;
  device?: Fault['device'];
  finding?: Finding;
}

export async function reviewOpenAlerts(context: Reading, among: SQL): Promise<Review[]> {
  const { db } = context;
  // As an array, so that the planner starts from these devices and not from all that is open.
  const deviceIds = sql`array(select ${devices.id} from ${devices} where ${among})`;
  const open = await db
    .select()
    .from(alerts)
    .where(and(isOpen, sql`${alerts.deviceId} = any (${deviceIds})`));
  if (open.length === 0) return [];

  const alerted = await watchedDevices(
    context,
    isOneOf(
      devices.id,
      open.map(({ deviceId }) => deviceId),
    ),
  );
  const byId = new Map(alerted.map((device) => [device.id, device]));
  return open.map((alert) => {
    const device = byId.get(alert.deviceId);
    return { alert, device, finding: device && judge(device, alert.type) };
  });
}
