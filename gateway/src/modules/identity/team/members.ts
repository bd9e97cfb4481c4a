import type { ActivityAction } from '@portal/shared-contracts/activity';
import { and, eq, ne, or } from 'drizzle-orm';
import {
  announce,
  found,
  insertAll,
  isSameEmail,
  recordActivity,
  refusal,
} from '../../../platform';
import type { AuthoredContext, Db } from '../../../platform';
import { asTarget } from '../profile/accounts';
import type { Dealer, User } from '../profile/accounts';
import { dealers, technicianCustomers, users } from '../profile/tables';
import { findCustomerNames } from './customer-names';

// The operator has no scope, so these rules name the dealer.

const emailTaken = refusal({
  status: 409,
  code: 'email_in_use',
  field: 'email',
  wording: 'identity:team.email-taken',
});
const noCustomer = refusal({
  status: 400,
  code: 'customer_required',
  field: 'customer_ids',
  wording: 'technician.customer-required',
});
const unknownCustomer = refusal({
  status: 404,
  code: 'not_found',
  field: 'customer_ids',
  wording: 'identity:team.unknown-customer',
});
const lastAdmin = refusal({
  status: 409,
  code: 'last_admin',
  wording: 'identity:team.last-admin',
});

/** Locks the team for one change at a time, so that two admins can't suspend each other at once. */
export async function lockTeam({ db, actor }: AuthoredContext): Promise<Dealer> {
  return found(
    await db.select().from(dealers).where(eq(dealers.id, actor.dealerId)).for('no key update'),
  );
}

const onTeam = ({ actor }: AuthoredContext) =>
  and(eq(users.dealerId, actor.dealerId), ne(users.status, 'deleted'));

export async function lockMember(context: AuthoredContext, id: string): Promise<User> {
  await lockTeam(context);
  return found(
    await context.db
      .select()
      .from(users)
      .where(and(onTeam(context), eq(users.id, id)))
      .for('no key update'),
  );
}

/** Sign-in takes a username or an email, so neither may be someone else's. */
export async function assertEmailIsFree(
  context: AuthoredContext,
  email: string,
  owner?: User,
): Promise<void> {
  const taken = or(isSameEmail(users.email, email), isSameEmail(users.username, email));
  if (await context.db.$count(users, and(onTeam(context), taken, owner && ne(users.id, owner.id))))
    throw emailTaken();
}

/** An active admin needs another active one to stay behind. Any admin needs another of some kind. */
export async function assertAnotherAdmin(context: AuthoredContext, user: User): Promise<void> {
  if (user.role !== 'dealer_admin') return;
  const others = and(
    onTeam(context),
    eq(users.role, 'dealer_admin'),
    ne(users.id, user.id),
    user.status === 'active' ? eq(users.status, 'active') : undefined,
  );
  if ((await context.db.$count(users, others)) === 0) throw lastAdmin();
}

/** The ids, each once, provided that all of them are this dealer's customers. */
export async function checkCustomers(
  db: Db,
  dealerId: string,
  customerIds: string[],
): Promise<string[]> {
  const ids = [...new Set(customerIds.map((id) => id.toLowerCase()))];
  if (ids.length === 0) throw noCustomer();
  const own = (await findCustomerNames.call(db, ids)).filter((each) => each.dealerId === dealerId);
  if (own.length < ids.length) throw unknownCustomer();
  return ids;
}

/** Replaces a user's customers. Only a technician has any: the other roles see them all. */
export async function assignCustomers(db: Db, user: User, customerIds: string[]): Promise<void> {
  const { id: userId, dealerId } = user;
  await db.delete(technicianCustomers).where(eq(technicianCustomers.userId, userId));
  await db.update(users).set({ allCustomers: false }).where(eq(users.id, userId));
  if (user.role !== 'dealer_technician') return;

  const ids = await checkCustomers(db, dealerId, customerIds);
  await insertAll(
    db,
    technicianCustomers,
    ids.map((customerId) => ({ dealerId, userId, customerId })),
  );
}

/** Logs the change and tells the open tabs, which also closes the sockets of whoever lost access. */
export async function noteChange(
  context: AuthoredContext,
  action: ActivityAction,
  user: User,
): Promise<void> {
  await recordActivity(context, action, asTarget(user));
  await announce(context.db, { topic: 'account', dealerId: user.dealerId });
}
