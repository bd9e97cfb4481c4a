import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { equals, isOneOf, sortName } from '../../../platform';
import type { ListOf } from '../../../platform';
import { contacts, siteManagers, sites } from '../tables';
import { withCustomerHolds } from './queries';

export const contactList: ListOf<'GET /cf/v1/dealer-management/contacts'> = {
  table: contacts,

  where: ({ id, customerId, q }, { actor }) =>
    and(
      equals(contacts.id, id),
      equals(contacts.customerId, customerId),
      withCustomerHolds(contacts, q, actor),
    ),

  sorts: () => ({ name: sortName(contacts) }),

  async load(ids, { db }) {
    const rows = await db
      .select({
        id: contacts.id,
        customer_id: contacts.customerId,
        name: contacts.name,
        job_title: contacts.jobTitle,
        email: contacts.email,
        phone: contacts.phone,
      })
      .from(contacts)
      .where(isOneOf(contacts.id, ids));
    const managed = await db
      .select({ contactId: siteManagers.contactId, id: sites.id, name: sites.name })
      .from(siteManagers)
      .innerJoin(sites, eq(sites.id, siteManagers.siteId))
      .where(isOneOf(siteManagers.contactId, ids))
      .orderBy(sortName(sites));
    return rows.map((row) => ({
      ...row,
      sites: managed.filter(({ contactId }) => contactId === row.id),
    }));
  },

  csv: [
    ['customers:column.name', (row) => row.name],
    ['customers:column.job-title', (row) => row.job_title],
    ['customers:column.email', (row) => row.email],
    ['customers:column.phone', (row) => row.phone && formatPhone(row.phone)],
    ['customers:column.manages', (row) => row.sites.map(({ name }) => name).join('; ')],
  ],
};
