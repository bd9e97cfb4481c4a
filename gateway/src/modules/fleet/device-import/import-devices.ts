import { isThirdParty } from '@portal/shared-contracts/devices';
import type { ImportRow } from '@portal/shared-contracts/devices';
import { and, eq, isNull } from 'drizzle-orm';
import { announce, insertAll, only, recordActivity } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { addSitesInBulk, customers, sites } from '../../customers';
import { isInService } from '../devices/device-rows';
import { lockCustomerDevices } from '../devices/guards';
import { devices } from '../devices/tables';
import { credentialsFor } from '../devices/tokens';
import { planImport } from './plan';
import type { Plan } from './plan';
import { rowsHaveErrors } from './problems';

async function loadCustomer({ db }: DealerContext, customerId: string) {
  const { id, kind, name, serial, mac, siteId, parentId } = devices;
  return {
    ...only(await db.select().from(customers).where(eq(customers.id, customerId))),
    sites: await db
      .select()
      .from(sites)
      .where(and(eq(sites.customerId, customerId), isNull(sites.removedAt)))
      .orderBy(sites.createdAt)
      .for('share'),
    devices: await db
      .select({ id, kind, name, serial, mac, siteId, parentId })
      .from(devices)
      .where(and(eq(devices.customerId, customerId), isInService)),
  };
}

async function commit(
  context: DealerContext,
  customer: Awaited<ReturnType<typeof loadCustomer>>,
  plan: Plan,
) {
  const { db, now, actor, config } = context;
  const owner = { dealerId: actor.dealerId, customerId: customer.id };
  const timezone = customer.sites[0]?.timezone ?? actor.timeZone;
  await addSitesInBulk(
    context,
    customer.id,
    plan.sites.map((site) => ({ ...site, timezone })),
  );

  const added = plan.devices
    .toSorted((a, b) => Number(!!a.parentId) - Number(!!b.parentId))
    .map((device) => ({ ...device, ...credentialsFor(config, { ...device, tokenGeneration: 0 }) }));
  await insertAll(
    db,
    devices,
    added.map(({ row, token, columns, ...device }) => ({
      ...device,
      ...owner,
      ...columns,
      model: row.model || null,
      manufacturer: row.manufacturer || null,
      thirdParty: isThirdParty(row.manufacturer),
      createdAt: now,
    })),
  );

  const target = { id: customer.id, name: customer.name, customerId: customer.id };
  await recordActivity(context, 'device.imported', target);
  await announce(db, { topic: 'devices', ...owner });
  return added.flatMap(({ id, serial, token }) => (token ? { id, serial, token } : []));
}

/** The preview and the import take the same steps, so the one foretells the other. */
export async function importDevices(
  context: DealerContext,
  customerId: string,
  rows: ImportRow[],
  { dryRun }: { dryRun: boolean },
) {
  await lockCustomerDevices(context, customerId);
  const customer = await loadCustomer(context, customerId);
  const plan = planImport(rows, customer, context.language);
  const preview = { rows, new_sites: plan.sites.map(({ name }) => name), created: 0, tokens: [] };
  if (dryRun) return preview;

  const flawed = rows.filter(({ errors }) => errors.length > 0);
  if (flawed[0])
    throw rowsHaveErrors({
      count: flawed.length,
      line: flawed[0].line,
      error: flawed[0].errors.join(' '),
    });
  if (plan.devices.length === 0) return preview;
  return {
    ...preview,
    created: plan.devices.length,
    tokens: await commit(context, customer, plan),
  };
}
