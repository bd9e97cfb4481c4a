import type { ActivityAction } from '@portal/shared-contracts/activity';
import { eq, getTableColumns } from 'drizzle-orm';
import { recordActivity } from '../activity/record';
import type { Outsider } from '../activity/record';
import { announce } from '../live/announce';
import type { Actor, Work } from '../platform/http/context';
import { found } from '../platform/http/refusal';
import { effectiveAccess } from './access';
import { customers } from './tables';

/** A row of `customers` whose `access` is the effective one. */
export type CustomerRecord = typeof customers.$inferSelect;

/** Work by a user of the dealer, by the customer, or by the system. */
export interface AuthoredWork extends Work {
  actor: Pick<Actor, 'dealerId' | 'userId' | 'name'> | Outsider;
}

const selectCustomer = ({ db, now }: Work, id: string) =>
  db
    .select({ ...getTableColumns(customers), access: effectiveAccess(now) })
    .from(customers)
    .where(eq(customers.id, id));

export async function findCustomer(work: Work, id: string): Promise<CustomerRecord | undefined> {
  return (await selectCustomer(work, id))[0];
}

export async function readCustomerRecord(work: Work, id: string): Promise<CustomerRecord> {
  return found(await selectCustomer(work, id));
}

/** Every change to a customer, its sites or its contacts starts here, so they take turns. */
export async function lockCustomer(work: Work, id: string): Promise<CustomerRecord> {
  return found(await selectCustomer(work, id).for('update'));
}

/** Logs what was done to the customer, or to something of theirs, and tells the open tabs. */
export async function noteChange(
  work: AuthoredWork,
  customer: Pick<CustomerRecord, 'id' | 'dealerId' | 'name'>,
  action: ActivityAction,
  { id, name }: { id: string; name: string } = customer,
): Promise<void> {
  await recordActivity(work, action, { id, name, customerId: customer.id });
  await announce(work.db, {
    topic: 'customers',
    dealerId: customer.dealerId,
    customerId: customer.id,
  });
}

export async function changeCustomer(
  work: AuthoredWork,
  customer: CustomerRecord,
  action: ActivityAction,
  changes: Partial<CustomerRecord>,
): Promise<void> {
  await work.db.update(customers).set(changes).where(eq(customers.id, customer.id));
  await noteChange(work, { ...customer, ...changes }, action);
}
