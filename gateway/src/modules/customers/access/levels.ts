import type { AccessLevel, FullAccessState } from '@portal/shared-contracts/customers';
import { and, eq, lte, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { found, refusal, scopeHint } from '../../../platform';
import type { Context, Scope } from '../../../platform';
import { customers } from '../tables';

const restricted = refusal({
  status: 403,
  code: 'restricted_access',
  wording: 'customers:access.restricted',
});
const fullAccessNeeded = refusal({
  status: 403,
  code: 'full_access_needed',
  wording: 'customers:access.full-access-needed',
});
const accessExpired = refusal({
  status: 403,
  code: 'access_expired',
  wording: 'customers:access.access-expired',
});

const hasExpired = (now: Date): SQL<boolean> =>
  sql`coalesce(${lte(customers.accessExpiresAt, now)}, false)`;

/** What the dealer has without full access. */
export const accessByConsent = (consents: boolean): AccessLevel =>
  consents ? 'health' : 'restricted';

const accessWithoutFull = sql<AccessLevel>`(case when ${customers.monitoringConsent}
  then ${accessByConsent(true)} else ${accessByConsent(false)} end)`.inlineParams();

/** The dealer's access to a row of `customers` at this moment. The `access` column alone may have expired. */
export const effectiveAccess = (now: Date): SQL<AccessLevel> =>
  sql`(case when ${customers.access} = 'full' and ${hasExpired(now)} then ${accessWithoutFull} else ${customers.access} end)`;

type Viewing = { now: Date; actor?: Scope };

const restrictedCustomers = ({ now, actor }: Viewing): SQL =>
  sql`(select ${customers.id} from ${customers}
    where ${and(actor && scopeHint(customers, actor), eq(effectiveAccess(now), 'restricted'))})`;

/** The column names a customer whose health the dealer may see. `not in` is planned as one small hash. */
export const isMonitored = (viewing: Viewing, customerId: Column): SQL =>
  sql`${customerId} not in ${restrictedCustomers(viewing)}`;

/** The opposite, in a form that an index on the column serves. */
export const isRestricted = (viewing: Viewing, customerId: Column): SQL =>
  sql`${customerId} = any (array${restrictedCustomers(viewing)})`;

export const fullAccessState = (now: Date): SQL<FullAccessState> => sql`(case
  when ${hasExpired(now)} then 'expired'
  when ${customers.access} = 'full' and ${customers.stage} = 'complete' then 'granted'
  when ${customers.access} = 'full' then 'installer'
  when ${customers.accessRevokedAt} is not null then 'revoked'
  else 'none' end)`;

/** Refuses unless the dealer has this level, or more. Access can't be withdrawn until the transaction ends. */
export async function requireAccess(
  { db, now }: Context,
  customerId: string,
  level: 'health' | 'full',
): Promise<void> {
  const { access, expired } = found(
    await db
      .select({ access: effectiveAccess(now), expired: hasExpired(now) })
      .from(customers)
      .where(eq(customers.id, customerId))
      .for('key share'),
  );
  if (access === 'full' || access === level) return;
  if (expired) throw accessExpired();
  throw access === 'restricted' ? restricted() : fullAccessNeeded();
}
