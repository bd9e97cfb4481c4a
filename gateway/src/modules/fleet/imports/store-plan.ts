import type { ImportResult } from '@portal/shared-contracts/imports';
import { announce, faultOf, recordActivity } from '../../../platform';
import type { DealerContext, OnRowsWritten } from '../../../platform';
import { storeImported } from '../../customers';
import { addAssignments, assignNewCustomers } from '../../identity';
import type { Plan } from './reader/plan';
import { changedMeanwhile } from './refusals';
import { storeDevices } from './store-devices';

const UNIQUE_VIOLATION = '23505';

async function write(context: DealerContext, plan: Plan, onWritten: OnRowsWritten) {
  const { db, actor } = context;
  await storeImported(context, plan, onWritten);
  await addAssignments(db, actor.dealerId, plan.assignments);
  await assignNewCustomers(
    db,
    actor,
    plan.customers.added.map(({ id }) => id),
  );
  onWritten(plan.assignments.length);
  return storeDevices(context, plan.devices, onWritten);
}

export async function storePlan(
  context: DealerContext,
  plan: Plan,
  customerId: string | undefined,
  onWritten: OnRowsWritten,
): Promise<ImportResult['tokens']> {
  if (plan.touched.length === 0) return [];
  // No lock keeps others from adding a customer, at this dealer or another.
  const tokens = await write(context, plan, onWritten).catch((error: unknown) => {
    throw faultOf(error).code === UNIQUE_VIOLATION ? changedMeanwhile() : error;
  });

  const targets = plan.touched.map(({ id, name }) => ({ id, name, customerId: id }));
  await recordActivity(context, customerId ? 'device.imported' : 'customer.imported', targets);
  for (const topic of ['customers', 'devices'] as const)
    await announce(context.db, { topic, dealerId: context.actor.dealerId, customerId });

  const names = new Map(
    [...plan.touched, ...plan.touched.flatMap(({ sites }) => sites)].map(({ id, name }) => [
      id,
      name,
    ]),
  );
  return plan.devices.added.flatMap(({ id, serial, name, ...device }) => {
    const token = tokens.get(id);
    const place = {
      customer: names.get(device.customerId) ?? '',
      site: names.get(device.siteId) ?? '',
    };
    return token ? { id, serial, name, token, ...place } : [];
  });
}
