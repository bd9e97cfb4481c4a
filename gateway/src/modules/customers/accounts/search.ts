import { operations } from '@portal/shared-contracts/operations';
import { customerLinks } from '@portal/shared-contracts/routes';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { detailLine, isOneOf, ranked, searchTextHolds, sortName, wordsOf } from '../../../platform';
import type { Scope, SearchSource } from '../../../platform';
import { contacts, customers, sites } from '../tables';
import { isLiveSite, withCustomerHolds } from './queries';

const shownPhone = (phone: string | null): string | null => phone && formatPhone(phone);

/** A customer's name narrows the search, but alone is no reason to offer all their sites or contacts. */
function matches(
  table: typeof sites | typeof contacts,
  text: string,
  scope: Scope,
): SQL | undefined {
  const words = wordsOf(text);
  if (words.length < 2) return searchTextHolds(table, words);
  const hasOwnWord = or(...words.map((word) => searchTextHolds(table, word)));
  return and(hasOwnWord, withCustomerHolds(table, words, scope));
}

export const customerSearch: SearchSource = {
  kind: 'customer',
  gate: operations['GET /cf/v1/dealer-management/customers'].access,
  listLink: (q) => customerLinks.customers({ q }),
  find: (text, { actor }) =>
    ranked(customers, { text, actor }, searchTextHolds(customers, text), sortName(customers)),
  async load(ids, { db }) {
    const { id, name, accountNumber, contactName, email, phone } = customers;
    const rows = await db
      .select({ id, name, accountNumber, contactName, email, phone })
      .from(customers)
      .where(isOneOf(id, ids));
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
  find: (text, { actor }) =>
    ranked(sites, { text, actor }, and(isLiveSite, matches(sites, text, actor)), sortName(sites)),
  async load(ids, { db }) {
    const { id, name, address, customerId } = sites;
    const rows = await db
      .select({ id, name, address, customer: customers.name })
      .from(sites)
      .innerJoin(customers, eq(customers.id, customerId))
      .where(isOneOf(id, ids));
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
  find: (text, { actor }) =>
    ranked(contacts, { text, actor }, matches(contacts, text, actor), sortName(contacts)),
  async load(ids, { db }) {
    const { id, name, jobTitle, email, phone, customerId } = contacts;
    const rows = await db
      .select({ id, name, jobTitle, email, phone, customerId, customer: customers.name })
      .from(contacts)
      .innerJoin(customers, eq(customers.id, customerId))
      .where(isOneOf(id, ids));
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(row.customer, row.jobTitle, row.email, shownPhone(row.phone)),
      link: `${customerLinks.customer(row.customerId, 'contacts')}?q=${encodeURIComponent(row.name)}`,
    }));
  },
};
