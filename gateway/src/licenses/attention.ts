import { links } from '@portal/shared-contracts/routes';
import { and, count, desc, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { customers } from '../customers/tables';
import { MAX_EXAMPLES } from '../dashboard/attention-source';
import type { AttentionSource } from '../dashboard/attention-source';
import { devices } from '../devices/tables';
import { licenseRequests } from '../license-requests/tables';
import type { Db } from '../platform/database/connect';
import { words } from '../platform/wording';
import { coverageOf, hasLicenseEnding, isCameraInService } from './coverage';

/** The examples are the customers with the most of them. */
async function countByCustomer(
  db: Db,
  table: typeof devices | typeof licenseRequests,
  where: SQL | undefined,
) {
  const groups = await db
    .select({ name: customers.name, size: count() })
    .from(customers)
    .innerJoin(table, eq(table.customerId, customers.id))
    .where(where)
    .groupBy(customers.id)
    .orderBy(desc(count()), customers.name);
  return {
    count: groups.reduce((sum, { size }) => sum + size, 0),
    examples: groups.slice(0, MAX_EXAMPLES).map(({ name, size }) => `${name} (${size})`),
  };
}

const cameras =
  (condition: (now: Date) => SQL): AttentionSource['find'] =>
  ({ db, now }) =>
    countByCustomer(db, devices, and(isCameraInService, condition(now)));

export const LICENSE_ATTENTION: readonly AttentionSource[] = [
  {
    id: 'licenses-in-grace',
    tone: 'bad',
    link: links.licenseAssignment({ coverage: 'grace' }),
    text: {
      one: words("camera's license has expired", '台摄像机的许可证已过期'),
      many: words("cameras' licenses have expired", '台摄像机的许可证已过期'),
    },
    find: cameras((now) => eq(coverageOf(now), 'grace')),
  },
  {
    id: 'licenses-expiring',
    tone: 'warn',
    link: links.licenseAssignment({ expiring: '30' }),
    text: {
      one: words("camera's license expires within 30 days", '台摄像机的许可证将在 30 天内到期'),
      many: words("cameras' licenses expire within 30 days", '台摄像机的许可证将在 30 天内到期'),
    },
    find: cameras((now) => hasLicenseEnding(30, now)),
  },
  {
    id: 'license-requests',
    tone: 'warn',
    link: links.licenseRequests({ state: 'valid' }),
    text: {
      one: words('license request is waiting', '份许可证申请待处理'),
      many: words('license requests are waiting', '份许可证申请待处理'),
    },
    find: ({ db }) => countByCustomer(db, licenseRequests, eq(licenseRequests.state, 'valid')),
  },
  {
    id: 'cameras-unlicensed',
    tone: 'info',
    link: links.licenseAssignment({ coverage: 'unlicensed' }),
    text: {
      one: words('camera has no license', '台摄像机没有许可证'),
      many: words('cameras have no license', '台摄像机没有许可证'),
    },
    find: cameras((now) => eq(coverageOf(now), 'unlicensed')),
  },
];
