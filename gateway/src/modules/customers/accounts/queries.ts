import { INSTALLER_WARNING_DAYS, REMINDER_AFTER_HOURS } from '@portal/shared-contracts/customers';
import type { CustomerWait } from '@portal/shared-contracts/customers';
import { ACTIVATION_LINK_HOURS, HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt, inArray, isNotNull, isNull, lte, ne, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { everyWord, idsHolding, isOneOf, searchTextHolds, sortName } from '../../../platform';
import type { Db, Scope, Search } from '../../../platform';
import { customers, sites } from '../tables';
import type { contacts } from '../tables';

export const isLiveSite = isNull(sites.removedAt);

/** By name or by account number. */
export const customersNamed = (search: Search, scope: Scope): SQL =>
  idsHolding(customers, scope, search, 'names');

export const sitesNamed = (search: Search, scope: Scope): SQL =>
  idsHolding(sites, scope, search, 'names');

/** Each word is in the site or the contact, or else in its customer's name. */
export const withCustomerHolds = (
  table: typeof sites | typeof contacts,
  search: Search | undefined,
  scope: Scope,
): SQL | undefined =>
  everyWord(search, (word) =>
    or(searchTextHolds(table, word), inArray(table.customerId, customersNamed(word, scope))),
  );

export function isWaitingFor(wait: CustomerWait, now: Date): SQL<boolean> {
  const hoursFromNow = (hours: number): Date => new Date(now.getTime() + hours * HOUR_MS);
  const invitedHoursAgo = (hours: number) =>
    and(eq(customers.stage, 'invite_pending'), lte(customers.invitedAt, hoursFromNow(-hours)));
  const condition = {
    access_request: isNotNull(customers.accessRequestedAt),
    stalled_invitation: invitedHoursAgo(ACTIVATION_LINK_HOURS),
    reminder: invitedHoursAgo(REMINDER_AFTER_HOURS),
    invitation: and(
      eq(customers.stage, 'installing'),
      eq(customers.installStep, 'review'),
      sql`exists (select from ${sites} where ${and(eq(sites.customerId, customers.id), isLiveSite)})`,
    ),
    access_ending: and(
      ne(customers.stage, 'complete'),
      eq(customers.access, 'full'),
      gt(customers.accessExpiresAt, now),
      lte(customers.accessExpiresAt, hoursFromNow(INSTALLER_WARNING_DAYS * 24)),
    ),
  }[wait];
  return sql`coalesce(${condition}, false)`;
}

export const customerNames = (db: Db, ids: string[]) =>
  db
    .select({ id: customers.id, dealerId: customers.dealerId, name: customers.name })
    .from(customers)
    .where(isOneOf(customers.id, ids))
    .orderBy(sortName(customers));

export async function allCustomerIds(db: Db, dealerId: string): Promise<string[]> {
  const rows = await db
    .select({ id: customers.id })
    .from(customers)
    .where(eq(customers.dealerId, dealerId));
  return rows.map(({ id }) => id);
}
