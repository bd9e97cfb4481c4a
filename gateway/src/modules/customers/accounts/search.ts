import { operations } from '@portal/shared-contracts/operations';
import { customerLinks } from '@portal/shared-contracts/routes';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import {
  anyOwnWord,
  closeness,
  detailLine,
  FOUND_PER_KIND,
  scopeHint,
  searchTextHolds,
  sortName,
} from '../../../platform';
import type { Scope, SearchSource } from '../../../platform';
import { contacts, customers, sites } from '../tables';
import { isLiveSite, withCustomerHolds } from './queries';

const shownPhone = (phone: string | null): string | null => phone && formatPhone(phone);

const matches = (table: typeof sites | typeof contacts, text: string, scope: Scope) =>
  and(anyOwnWord(table, text), withCustomerHolds(table, text, scope));

export const customerSearch: SearchSource = {
  kind: 'customer',
  gate: operations['GET /cf/v1/dealer-management/customers'].access,
  listLink: (q) => customerLinks.customers({ q }),
  async find(text, { db, actor }) {
    const { id, name, accountNumber, contactName, email, phone } = customers;
    const rows = await db
      .select({ id, name, accountNumber, contactName, email, phone })
      .from(customers)
      .where(and(scopeHint(customers, actor), searchTextHolds(customers, text)))
      .orderBy(closeness(text, customers), sortName(customers), id)
      .limit(FOUND_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(row.accountNumber, row.contactName, row.email, shownPhone(row.phone)),
      link: customerLinks.customer(row.id),
    }));
  },
};

export const siteSearch: SearchSource = {
  kind: 'site',
  gate: operations['GET /cf/v1/dealer-management/sites'].access,
  listLink: (q) => customerLinks.sites({ q }),
  async find(text, { db, actor }) {
    const { id, name, address, customerId } = sites;
    const rows = await db
      .select({ id, name, address, customer: customers.name })
      .from(sites)
      .innerJoin(customers, eq(customers.id, customerId))
      .where(and(scopeHint(sites, actor), isLiveSite, matches(sites, text, actor)))
      .orderBy(closeness(text, sites), sortName(sites), sortName(customers), id)
      .limit(FOUND_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(row.customer, row.address),
      link: customerLinks.sitePage(row.id),
    }));
  },
};

/** A site's managers are contacts too. */
export const contactSearch: SearchSource = {
  kind: 'contact',
  gate: operations['GET /cf/v1/dealer-management/contacts'].access,
  // No screen lists every customer's contacts, but this one finds customers by them.
  listLink: (q) => customerLinks.customers({ q }),
  async find(text, { db, actor }) {
    const { id, name, jobTitle, email, phone, customerId } = contacts;
    const rows = await db
      .select({ id, name, jobTitle, email, phone, customerId, customer: customers.name })
      .from(contacts)
      .innerJoin(customers, eq(customers.id, customerId))
      .where(and(scopeHint(contacts, actor), matches(contacts, text, actor)))
      .orderBy(closeness(text, contacts), sortName(contacts), sortName(customers), id)
      .limit(FOUND_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(row.customer, row.jobTitle, row.email, shownPhone(row.phone)),
      link: customerLinks.contact(row.customerId, row.name),
    }));
  },
};
