import type { ActivityAction } from '@portal/shared-contracts/activity';
import { eq, getTableColumns } from 'drizzle-orm';
import { announce, found, recordActivity } from '../../../platform';
import type { AuthoredContext, Context } from '../../../platform';
import { effectiveAccess } from '../access/levels';
import { customers } from '../tables';
import { eventOfChange, publishCustomers } from '../webhooks';

/** A row of `customers` whose `access` is the effective one. */
export type CustomerRecord = typeof customers.$inferSelect;

const selectCustomer = ({ db, now }: Context, id: string) =>
  db
    .select({ ...getTableColumns(customers), access: effectiveAccess(now) })
    .from(customers)
    .where(eq(customers.id, id));

export async function findCustomer(
  context: Context,
  id: string,
): Promise<CustomerRecord | undefined> {
  return (await selectCustomer(context, id))[0];
}

export async function readCustomerRecord(context: Context, id: string): Promise<CustomerRecord> {
  return found(await selectCustomer(context, id));
}

/** Every change to a customer, its sites or its contacts takes this lock first. */
export async function lockCustomer(context: Context, id: string): Promise<CustomerRecord> {
  return found(await selectCustomer(context, id).for('update'));
}

/** Logs what was done to the customer, or to something of theirs, and tells the open tabs. */
export async function noteChange(
  context: AuthoredContext,
  customer: Pick<CustomerRecord, 'id' | 'dealerId' | 'name'>,
  action: ActivityAction,
  { id, name }: { id: string; name: string } = customer,
): Promise<void> {
  await recordActivity(context, action, { id, name, customerId: customer.id });
  await announce(context.db, {
    topic: 'customers',
    dealerId: customer.dealerId,
    customerId: customer.id,
  });
}

export async function changeCustomer(
  context: AuthoredContext,
  customer: CustomerRecord,
  action: ActivityAction,
  changes: Partial<CustomerRecord>,
): Promise<void> {
  await context.db.update(customers).set(changes).where(eq(customers.id, customer.id));
  await noteChange(context, { ...customer, ...changes }, action);
  await publishCustomers(context, eventOfChange(action), [customer]);
}
