import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { equals, searchTextHolds, words } from '../../../platform';
import type { ListOf } from '../../../platform';
import { contacts, siteManagers, sites } from '../tables';

export const contactList: ListOf<'GET /cf/v1/dealer-management/contacts'> = {
  table: contacts,

  where: ({ id, customerId, q }) =>
    and(
      equals(contacts.id, id),
      equals(contacts.customerId, customerId),
      searchTextHolds(contacts, q),
    ),

  sorts: () => ({ name: sql`lower(${contacts.name})` }),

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
      .where(inArray(contacts.id, ids));
    const managed = await db
      .select({ contactId: siteManagers.contactId, id: sites.id, name: sites.name })
      .from(siteManagers)
      .innerJoin(sites, eq(sites.id, siteManagers.siteId))
      .where(inArray(siteManagers.contactId, ids))
      .orderBy(sites.name);
    return rows.map((row) => ({
      ...row,
      sites: managed.filter(({ contactId }) => contactId === row.id),
    }));
  },

  csv: [
    [words('Name', '姓名'), (row) => row.name],
    [words('Job title', '职务'), (row) => row.job_title],
    [words('Email', '邮箱'), (row) => row.email],
    [words('Phone', '电话'), (row) => row.phone && formatPhone(row.phone)],
    [words('Manages', '管理的站点'), (row) => row.sites.map(({ name }) => name).join('; ')],
  ],
};
