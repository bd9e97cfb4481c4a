import { operations } from '@portal/shared-contracts/operations';
import { customerLinks } from '@portal/shared-contracts/routes';
import { RESULTS_PER_KIND } from '@portal/shared-contracts/search';
import { and, eq, sql } from 'drizzle-orm';
import { closeness, detailLine, scopeHint, searchTextHolds } from '../../../platform';
import type { SearchSource } from '../../../platform';
import { customers, sites } from '../tables';
import { isLiveSite } from './queries';

export const customerSearch: SearchSource = {
  kind: 'customer',
  gate: operations['GET /cf/v1/dealer-management/customers'].access,
  async find(text, { db, actor }) {
    const { id, name, contactName, email } = customers;
    const rows = await db
      .select({ id, name, contactName, email })
      .from(customers)
      .where(
        and(
          scopeHint(customers, actor),
          searchTextHolds(customers, text, name, contactName, email),
        ),
      )
      .orderBy(closeness(text, name), sql`lower(${name})`, id)
      .limit(RESULTS_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(row.contactName, row.email),
      link: customerLinks.customer(row.id),
    }));
  },
};

export const siteSearch: SearchSource = {
  kind: 'site',
  gate: operations['GET /cf/v1/dealer-management/sites'].access,
  async find(text, { db, actor }) {
    const { id, name, address, customerId } = sites;
    const rows = await db
      .select({ id, name, address, customer: customers.name })
      .from(sites)
      .innerJoin(customers, eq(customers.id, customerId))
      .where(and(scopeHint(sites, actor), isLiveSite, searchTextHolds(sites, text)))
      .orderBy(closeness(text, name), sql`lower(${name})`, customers.name, id)
      .limit(RESULTS_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(row.customer, row.address),
      link: customerLinks.sitePage(row.id),
    }));
  },
};
