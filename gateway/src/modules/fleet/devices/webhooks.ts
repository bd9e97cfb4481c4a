import { and, eq } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import { customers, isMonitored, sites } from '../../customers';
import { webhookPublisher } from '../../integrations';
import { devices } from './tables';

export const publishDevices = webhookPublisher<'device'>((context, ids, type) => {
  const isAboutHealth = type === 'device.online' || type === 'device.offline';
  return context.db
    .select({
      id: devices.id,
      dealerId: devices.dealerId,
      name: devices.name,
      kind: devices.kind,
      serial: devices.serial,
      mac: devices.mac,
      manufacturer: devices.manufacturer,
      model: devices.model,
      parent_id: devices.parentId,
      customer: { id: customers.id, name: customers.name },
      site: { id: sites.id, name: sites.name, address: sites.address },
    })
    .from(devices)
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .innerJoin(sites, eq(sites.id, devices.siteId))
    .where(
      and(
        isOneOf(devices.id, ids),
        isAboutHealth ? isMonitored(context, devices.customerId) : undefined,
      ),
    );
});
