import { eq } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import { customers } from '../../customers';
import { devices } from '../../fleet';
import { webhookPublisher } from '../../integrations';
import { licenses, products } from './tables';

export const publishLicenses = webhookPublisher<'license'>(({ db }, ids) =>
  db
    .select({
      id: licenses.id,
      dealerId: licenses.dealerId,
      sku: products.sku,
      starts_on: licenses.startsOn,
      ends_on: licenses.endsOn,
      camera: { id: devices.id, name: devices.name, serial: devices.serial },
      customer: { id: customers.id, name: customers.name },
    })
    .from(licenses)
    .innerJoin(products, eq(products.id, licenses.productId))
    .innerJoin(devices, eq(devices.id, licenses.deviceId))
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .where(isOneOf(licenses.id, ids)),
);
