import { ROLE_LABELS, USER_STATUS_LABELS } from '@portal/shared-contracts/team';
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains, equals, found, isOneOf, sortKey, translate } from '../../../platform';
import type { Db, ListOf, ListRow } from '../../../platform';
import { ownsSecondFactor } from '../factors/holders';
import { hasRoleIn } from '../profile/dealer-gates';
import { technicianCustomers, users } from '../profile/tables';
import { findCustomerNames } from './customer-names';

type Id = 'GET /cf/v1/dealer-management/technicians';

const isPresent = ne(users.status, 'deleted');

const isLastAdmin = sql<boolean>`users.role = 'dealer_admin' and users.status = 'active' and not exists (
  select from users other where other.dealer_id = users.dealer_id and other.id <> users.id
    and other.role = 'dealer_admin' and other.status = 'active')`;

/** Ordered by username. */
export async function membersWhere(db: Db, condition: SQL): Promise<ListRow<Id>[]> {
  const members = await db
    .select({
      id: users.id,
      username: users.username,
      first_name: users.firstName,
      last_name: users.lastName,
      email: users.email,
      role: users.role,
      status: users.status,
      all_customers: users.allCustomers,
      last_sign_in_at: users.lastSignInAt,
      has_second_factor: ownsSecondFactor(users.id),
      is_last_admin: isLastAdmin,
    })
    .from(users)
    .where(and(isPresent, condition))
    .orderBy(sortKey(users.username));
  const assigned = await db
    .select({ userId: users.id, customerId: technicianCustomers.customerId })
    .from(users)
    .innerJoin(technicianCustomers, eq(technicianCustomers.userId, users.id))
    .where(condition);
  const customers = await findCustomerNames.call(
    db,
    assigned.map(({ customerId }) => customerId),
  );

  return members.map((member) => {
    const own = assigned.filter(({ userId }) => userId === member.id);
    const ownIds = new Set(own.map(({ customerId }) => customerId));
    return { ...member, customers: customers.filter(({ id }) => ownIds.has(id)) };
  });
}

export const readMember = async (db: Db, id: string): Promise<ListRow<Id>> =>
  found(await membersWhere(db, eq(users.id, id)));

const assignedTo = (db: Db, customerId: string): SQL =>
  inArray(
    users.id,
    db
      .select({ id: technicianCustomers.userId })
      .from(technicianCustomers)
      .where(eq(technicianCustomers.customerId, customerId)),
  );

export const memberList: ListOf<Id> = {
  table: users,

  where: (query, { db }) =>
    and(
      isPresent,
      equals(users.id, query.id),
      equals(users.role, query.role),
      equals(users.status, query.status),
      query.passes && hasRoleIn(query.passes),
      query.secondFactor && sql`(${ownsSecondFactor(users.id)}) = ${query.secondFactor === 'on'}`,
      query.customerId ? assignedTo(db, query.customerId) : undefined,
      contains(
        query.q,
        users.username,
        users.email,
        sql`(${users.firstName} || ' ' || ${users.lastName})`,
      ),
    ),

  sorts: () => ({
    username: sortKey(users.username),
    last_sign_in_at: sql`coalesce(${users.lastSignInAt}, 'epoch')`,
  }),

  load: (ids, { db }) => membersWhere(db, isOneOf(users.id, ids)),

  csv: [
    ['identity:column.username', (row) => row.username],
    ['identity:column.first-name', (row) => row.first_name],
    ['identity:column.last-name', (row) => row.last_name],
    ['identity:column.email', (row) => row.email],
    ['identity:column.role', (row, language) => ROLE_LABELS[row.role][language]],
    ['identity:column.customers', (row) => row.customers.map(({ name }) => name).join('; ')],
    ['identity:column.status', (row, language) => USER_STATUS_LABELS[row.status][language]],
    ['identity:column.last-sign-in', (row) => row.last_sign_in_at],
    [
      'identity:column.second-factor',
      (row, language) =>
        translate(row.has_second_factor ? 'identity:column.on' : 'identity:column.off', language),
    ],
  ],
};
