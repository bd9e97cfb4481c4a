import { licenseLinks } from '@portal/shared-contracts/routes';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countWhere, MAX_EXAMPLES, scopeHint } from '../../../platform';
import type { AttentionSource, DealerContext } from '../../../platform';
import { customers } from '../../customers';
import { licenseRequests } from '../license-requests/tables';
import { hasCoverage, hasLicenseEnding } from './coverage';
import { cameraCoverage } from './tables';

/** The examples are the customers with the most of them. */
async function countByCustomer(
  { db, actor }: DealerContext,
  table: typeof cameraCoverage | typeof licenseRequests,
  condition: SQL | undefined,
) {
  const sizes = db
    .select({ customerId: table.customerId, size: countWhere(undefined).as('size') })
    .from(table)
    .where(and(scopeHint(table, actor), condition))
    .groupBy(table.customerId)
    .as('sizes');
  const groups = await db
    .select({ name: customers.name, size: sizes.size })
    .from(sizes)
    .innerJoin(customers, eq(customers.id, sizes.customerId))
    .where(scopeHint(customers, actor))
    .orderBy(desc(sizes.size), customers.name);
  return {
    count: groups.reduce((sum, { size }) => sum + size, 0),
    examples: groups.slice(0, MAX_EXAMPLES).map(({ name, size }) => `${name} (${size})`),
  };
}

const cameras =
  (condition: (now: Date) => SQL): AttentionSource['find'] =>
  (context) =>
    countByCustomer(
      context,
      cameraCoverage,
      and(sql`${cameraCoverage.inService}`, condition(context.now)),
    );

export const LICENSE_ATTENTION: readonly AttentionSource[] = [
  {
    id: 'licenses-in-grace',
    tone: 'bad',
    link: licenseLinks.licenseAssignment({ coverage: 'grace' }),
    gate: 'licenses',
    text: 'licensing:attention.licenses-in-grace',
    find: cameras((now) => hasCoverage('grace', now)),
  },
  {
    id: 'licenses-expiring',
    tone: 'warn',
    link: licenseLinks.licenseAssignment({ expiring: '30' }),
    gate: 'licenses',
    text: 'licensing:attention.licenses-expiring',
    find: cameras((now) => hasLicenseEnding(30, now)),
  },
  {
    id: 'license-requests',
    tone: 'warn',
    link: licenseLinks.licenseRequests({ state: 'valid' }),
    gate: 'licenseRequests',
    text: 'licensing:attention.license-requests',
    find: (context) =>
      countByCustomer(context, licenseRequests, eq(licenseRequests.state, 'valid')),
  },
  {
    id: 'cameras-unlicensed',
    tone: 'info',
    link: licenseLinks.licenseAssignment({ coverage: 'unlicensed' }),
    gate: 'licenses',
    text: 'licensing:attention.cameras-unlicensed',
    find: cameras((now) => hasCoverage('unlicensed', now)),
  },
];
