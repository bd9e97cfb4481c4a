import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, inArray, isNotNull, isNull, notInArray, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { effectiveAccess } from '../customers/access';
import { customers, sites } from '../customers/tables';
import { devices } from '../devices/tables';
import type { Db } from '../platform/database/connect';
import { contains, during, equals } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { alerts } from './tables';

function mentions(db: Db, text: string): SQL | undefined {
  return or(
    inArray(
      alerts.deviceId,
      db
        .select({ id: devices.id })
        .from(devices)
        .where(contains(text, devices.name, devices.serial)),
    ),
    inArray(
      alerts.siteId,
      db.select({ id: sites.id }).from(sites).where(contains(text, sites.name)),
    ),
    inArray(
      alerts.customerId,
      db.select({ id: customers.id }).from(customers).where(contains(text, customers.name)),
    ),
  );
}

export const alertList: ListOf<'GET /cf/v1/dealer-management/alerts'> = {
  table: alerts,

  where: (query, work) =>
    and(
      notInArray(
        alerts.customerId,
        work.db
          .select({ id: customers.id })
          .from(customers)
          .where(eq(effectiveAccess(work.now), 'restricted')),
      ),
      equals(alerts.type, query.type),
      query.state && (query.state === 'open' ? isNull : isNotNull)(alerts.resolvedAt),
      equals(alerts.customerId, query.customerId),
      equals(alerts.siteId, query.siteId),
      during(alerts.openedAt, query, work),
      query.q ? mentions(work.db, query.q) : undefined,
    ),

  sorts: () => ({ opened_at: alerts.openedAt, type: alerts.type }),

  load: (ids, { db }) =>
    db
      .select({
        id: alerts.id,
        type: alerts.type,
        opened_at: alerts.openedAt,
        resolved_at: alerts.resolvedAt,
        customer: {
          id: customers.id,
          name: customers.name,
          contact_name: customers.contactName,
          email: customers.email,
          phone: customers.phone,
        },
        site: { id: sites.id, name: sites.name, timezone: sites.timezone },
        device: {
          id: devices.id,
          name: devices.name,
          kind: devices.kind,
          model: devices.model,
          serial: devices.serial,
        },
      })
      .from(alerts)
      .innerJoin(customers, eq(customers.id, alerts.customerId))
      .innerJoin(sites, eq(sites.id, alerts.siteId))
      .innerJoin(devices, eq(devices.id, alerts.deviceId))
      .where(inArray(alerts.id, ids)),

  csv: [
    [words('Alert', '告警'), (row, language) => ALERT_TYPE_LABELS[row.type][language]],
    [words('Customer', '客户'), (row) => row.customer.name],
    [words('Site', '站点'), (row) => row.site.name],
    [words('Opened ({{timeZone}})', '发生时间（{{timeZone}}）'), (row) => row.opened_at],
    [words('Resolved ({{timeZone}})', '恢复时间（{{timeZone}}）'), (row) => row.resolved_at],
    [words('Device', '设备'), (row) => row.device.name],
    [words('Serial', '序列号'), (row) => row.device.serial],
    [words('Contact', '联系人'), (row) => row.customer.contact_name],
    [words('Email', '邮箱'), (row) => row.customer.email],
    [words('Phone', '电话'), (row) => row.customer.phone && formatPhone(row.customer.phone)],
  ],
};
