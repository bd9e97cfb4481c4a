import type { CustomerWait } from '@portal/shared-contracts/customers';
import { ACTIVATION_LINK_HOURS, HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { idsWhere, isOneOf, searchTextHolds } from '../../../platform';
import type { Db, Scope } from '../../../platform';
import { customers, sites } from '../tables';

export const isLiveSite = isNull(sites.removedAt);

export const customersNamed = (text: string, scope: Scope): SQL =>
  idsWhere(customers, scope, searchTextHolds(customers, text, customers.name));

export const sitesNamed = (text: string, scope: Scope): SQL =>
  idsWhere(sites, scope, searchTextHolds(sites, text, sites.name));

export function isWaitingFor(wait: CustomerWait, now: Date): SQL<boolean> {
  if (wait === 'access_request') return sql`${isNotNull(customers.accessRequestedAt)}`;
  const linkExpired = lte(
    customers.invitedAt,
    new Date(now.getTime() - ACTIVATION_LINK_HOURS * HOUR_MS),
  );
  return sql`coalesce(${and(eq(customers.stage, 'invite_pending'), linkExpired)}, false)`;
}

export const customerNames = (db: Db, ids: string[]) =>
  db
    .select({ id: customers.id, dealerId: customers.dealerId, name: customers.name })
    .from(customers)
    .where(isOneOf(customers.id, ids))
    .orderBy(sql`lower(${customers.name})`);
