import { and, eq, inArray, ne, notExists, or, sql } from 'drizzle-orm';
import { announce, isOneOf, notFound, recordActivity, refusal, unscoped } from '../../../platform';
import type { Actor, AuthoredContext, Db, RequestContext } from '../../../platform';
import { apiKeys } from '../api-keys/tables';
import { nameOf } from '../profile/accounts';
import type { User } from '../profile/accounts';
import { hasRoleIn } from '../profile/dealer-gates';
import { technicianCustomers, temporaryAssignments, users } from '../profile/tables';
import { findAllCustomerIds, findCustomerNames } from './customer-names';
import { assignCustomers, lockMember, lockTeam, noteChange } from './members';

// Who looks after which customer. A technician for all customers has a row for each, like any other.

interface Assignment {
  userId: string;
  customerId: string;
}

const ROWS_AT_A_TIME = 500;

const lastCustomer = refusal({
  status: 409,
  code: 'customer_required',
  wording: 'identity:team.last-customer',
});
const hasAllCustomers = refusal({
  status: 409,
  code: 'all_customers',
  wording: 'identity:team.has-all-customers',
});

const isTechnician = and(eq(users.role, 'dealer_technician'), ne(users.status, 'deleted'));

/** Those that exist already stay as they are. */
export async function addAssignments(
  db: Db,
  dealerId: string,
  assignments: Assignment[],
): Promise<void> {
  for (let start = 0; start < assignments.length; start += ROWS_AT_A_TIME) {
    const rows = assignments
      .slice(start, start + ROWS_AT_A_TIME)
      .map((each) => ({ ...each, dealerId }));
    await unscoped(db, () => db.insert(technicianCustomers).values(rows).onConflictDoNothing());
  }
  if (assignments.length > 0) await announce(db, { topic: 'account', dealerId });
}

const pairsOf = (userIds: string[], customerIds: string[]): Assignment[] =>
  userIds.flatMap((userId) => customerIds.map((customerId) => ({ userId, customerId })));

/** New customers go to the technicians for all customers, and to the technician or limited key that made them. */
export async function assignNewCustomers(
  db: Db,
  actor: Actor,
  customerIds: string[],
): Promise<void> {
  const { apiKey, userId } = actor;
  if (apiKey && actor.customerIds) {
    const withNew = sql`${apiKeys.customerIds} || ${JSON.stringify(customerIds)}::text::jsonb`;
    await db.update(apiKeys).set({ customerIds: withNew }).where(eq(apiKeys.id, apiKey.id));
  }
  const takers = await db
    .select({ id: users.id })
    .from(users)
    .where(
      and(
        isTechnician,
        or(eq(users.allCustomers, true), apiKey ? undefined : eq(users.id, userId)),
      ),
    );
  await addAssignments(
    db,
    actor.dealerId,
    pairsOf(
      takers.map(({ id }) => id),
      customerIds,
    ),
  );
}

async function assignAllCustomers(db: Db, { id, dealerId }: User): Promise<void> {
  await db.update(users).set({ allCustomers: true }).where(eq(users.id, id));
  await addAssignments(db, dealerId, pairsOf([id], await findAllCustomerIds.call(db, dealerId)));
}

/** Replaces what the user had. */
export async function giveCustomers(
  db: Db,
  user: User,
  given: { customer_ids?: string[]; all_customers?: boolean },
): Promise<void> {
  if (given.all_customers && user.role === 'dealer_technician') await assignAllCustomers(db, user);
  else await assignCustomers(db, user, given.customer_ids ?? []);
}

/** Turning it off keeps today's customers, and only stops the new ones. */
export async function setAllCustomers(
  context: AuthoredContext,
  id: string,
  isOn: boolean,
): Promise<void> {
  const user = await lockMember(context, id);
  if (user.role !== 'dealer_technician' || user.allCustomers === isOn) return;
  if (isOn) await assignAllCustomers(context.db, user);
  else await context.db.update(users).set({ allCustomers: false }).where(eq(users.id, id));
  await noteChange(context, 'user.edited', user);
}

export async function changeAssignments(
  context: RequestContext<'POST /cf/v1/dealer-management/customer_technicians'>,
): Promise<void> {
  const { db, actor, body } = context;
  const {
    customer_ids: customerIds,
    add_technician_ids: added = [],
    remove_technician_ids: removed = [],
  } = body;
  await lockTeam(context);
  const customers = await findCustomerNames.call(db, customerIds);
  const named = await db
    .select()
    .from(users)
    .where(and(isTechnician, inArray(users.id, [...added, ...removed])));
  if (
    customers.length < new Set(customerIds).size ||
    named.length < new Set([...added, ...removed]).size
  )
    throw notFound();
  const forAll = named.find(({ id, allCustomers }) => allCustomers && removed.includes(id));
  if (forAll) throw hasAllCustomers({ name: nameOf(forAll) });

  await db
    .delete(technicianCustomers)
    .where(
      and(
        inArray(technicianCustomers.userId, removed),
        isOneOf(technicianCustomers.customerId, customerIds),
      ),
    );
  await addAssignments(db, actor.dealerId, pairsOf(added, customerIds));
  const hasNone = notExists(
    db.select().from(technicianCustomers).where(eq(technicianCustomers.userId, users.id)),
  );
  const [idle] = await db
    .select()
    .from(users)
    .where(and(inArray(users.id, removed), hasNone));
  if (idle) throw lastCustomer({ name: nameOf(idle) });

  await recordActivity(
    context,
    'customer.technicians-changed',
    customers.map(({ id, name }) => ({ id, name, customerId: id })),
  );
  for (const topic of ['account', 'customers'] as const)
    await announce(db, { topic, dealerId: actor.dealerId });
}

/** Apart from any temporary assignment. Whoever dispatches looks after every customer. */
export async function looksAfter(db: Db, userId: string, customerId: string): Promise<boolean> {
  const isAssigned = and(
    eq(technicianCustomers.userId, userId),
    eq(technicianCustomers.customerId, customerId),
  );
  const dispatches = and(eq(users.id, userId), hasRoleIn('dispatch'));
  return (
    (await db.$count(technicianCustomers, isAssigned)) + (await db.$count(users, dispatches)) > 0
  );
}

/** Lets the user see the source's customer, in place of whoever the source had before. Null ends it. */
export async function assignTemporarily(
  db: Db,
  { id: sourceId, dealerId, customerId }: { id: string; dealerId: string; customerId: string },
  userId: string | null,
): Promise<void> {
  const ended = await db
    .delete(temporaryAssignments)
    .where(eq(temporaryAssignments.sourceId, sourceId))
    .returning();
  if (userId)
    await db.insert(temporaryAssignments).values({ sourceId, dealerId, userId, customerId });
  for (const concerned of [ended[0]?.userId, userId]) {
    if (!concerned) continue;
    // The second reaches a tab that no longer sees the customer, or doesn't yet.
    for (const topic of ['account', 'work'] as const)
      await announce(db, { topic, dealerId, userId: concerned });
  }
}
