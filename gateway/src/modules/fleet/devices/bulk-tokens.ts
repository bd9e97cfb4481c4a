import { and, eq, isNull } from 'drizzle-orm';
import { equals, recordActivity, scopeHint, updateInBulk } from '../../../platform';
import type { DealerContext, Reply } from '../../../platform';
import { customers, effectiveAccess, sites } from '../../customers';
import { isInService } from './device-rows';
import { lockCustomerDevices, lockDealerDevices } from './guards';
import { devices } from './tables';
import { credentialsFor } from './tokens';

type IssuedTokens = Reply<'POST /cf/v1/dealer-management/device_tokens'>['tokens'];

/** For tokens that were lost before they were entered. A device that has reported keeps its own. */
export async function reissueTokens(
  context: DealerContext,
  customerId?: string,
): Promise<IssuedTokens> {
  const { db, now, actor, config } = context;
  await (customerId ? lockCustomerDevices(context, customerId) : lockDealerDevices(context));
  const { id, serial, name, parentId, tokenGeneration } = devices;
  const waiting = await db
    .select({
      id,
      serial,
      name,
      parentId,
      tokenGeneration,
      customerId: customers.id,
      customer: customers.name,
      site: sites.name,
    })
    .from(devices)
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .innerJoin(sites, eq(sites.id, devices.siteId))
    .where(
      and(
        scopeHint(devices, actor),
        equals(devices.customerId, customerId),
        eq(effectiveAccess(now), 'full'),
        isInService,
        isNull(devices.parentId),
        isNull(devices.lastSeenAt),
        eq(devices.isAgent, false),
      ),
    )
    .orderBy(customers.name, sites.name, devices.name)
    .for('no key update', { of: devices });

  const issued = waiting.map((device) => ({ ...device, ...credentialsFor(config, device) }));
  await updateInBulk(
    db,
    devices,
    issued.map(({ id, columns }) => ({ id, ...columns })),
  );
  const owners = new Map(
    waiting.map(({ customerId: id, customer }) => [id, { id, name: customer, customerId: id }]),
  );
  await recordActivity(context, 'device.tokens-reissued', [...owners.values()]);
  return issued.flatMap(({ token, ...device }) => (token ? { ...device, token } : []));
}
