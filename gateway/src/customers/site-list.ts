import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { contains, equals } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { customers, sites } from './tables';

export const siteList: ListOf<'GET /cf/v1/dealer-management/sites'> = {
  table: sites,

  where: ({ id, customerId, q }, { db }) =>
    and(
      equals(sites.id, id),
      equals(sites.customerId, customerId),
      q
        ? or(
            contains(q, sites.name),
            inArray(
              sites.customerId,
              db.select({ id: customers.id }).from(customers).where(contains(q, customers.name)),
            ),
          )
        : undefined,
    ),

  sorts: () => ({ name: sql`lower(${sites.name})` }),

  load: (ids, { db }) =>
    db
      .select({
        id: sites.id,
        name: sites.name,
        customer_id: sites.customerId,
        customer_name: customers.name,
        timezone: sites.timezone,
      })
      .from(sites)
      .innerJoin(customers, eq(customers.id, sites.customerId))
      .where(inArray(sites.id, ids)),

  csv: [
    [words('Site', '站点'), (row) => row.name],
    [words('Customer', '客户'), (row) => row.customer_name],
    [words('Time zone', '时区'), (row) => row.timezone],
  ],
};
