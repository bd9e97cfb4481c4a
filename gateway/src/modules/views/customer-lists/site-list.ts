import { SITE_HEALTH_LABELS } from '@portal/shared-contracts/customers';
import { and, eq, inArray, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { equals, everyWord, found, idsHolding, isOneOf, sortName } from '../../../platform';
import type { DealerContext, ListOf, Search } from '../../../platform';
import {
  contacts,
  customers,
  isLiveSite,
  readCustomerRecord,
  siteManagers,
  sites,
  withCustomerHolds,
} from '../../customers';
import { hasHealth, siteStates } from '../../fleet';

async function loadSites(ids: string[], context: DealerContext) {
  const { db } = context;
  const states = siteStates(context, isOneOf(sites.id, ids));
  const rows = await db
    .select({
      id: sites.id,
      name: sites.name,
      customer_id: sites.customerId,
      customer_name: customers.name,
      address: sites.address,
      timezone: sites.timezone,
      notes: sites.notes,
      health: states.health,
      devices: states.devices,
      devices_online: states.online,
    })
    .from(states)
    .innerJoin(sites, eq(sites.id, states.id))
    .innerJoin(customers, eq(customers.id, sites.customerId));
  const managers = await db
    .select({
      siteId: siteManagers.siteId,
      id: contacts.id,
      name: contacts.name,
      email: contacts.email,
      phone: contacts.phone,
    })
    .from(siteManagers)
    .innerJoin(contacts, eq(contacts.id, siteManagers.contactId))
    .where(isOneOf(siteManagers.siteId, ids))
    .orderBy(sortName(contacts));
  return rows.map((row) => ({
    ...row,
    devices_online: row.health === 'restricted' ? null : row.devices_online,
    managers: managers.filter(({ siteId }) => siteId === row.id),
  }));
}

export async function readSite(id: string, context: DealerContext) {
  const site = found(await loadSites([id], context));
  const { access, contactName, email, phone } = await readCustomerRecord(context, site.customer_id);
  return { ...site, access, primary_contact: { name: contactName, email, phone } };
}

const isManagedBy = (word: Search, { db, actor }: DealerContext): SQL =>
  inArray(
    sites.id,
    db
      .select({ id: siteManagers.siteId })
      .from(siteManagers)
      .where(inArray(siteManagers.contactId, idsHolding(contacts, actor, word))),
  );

export const siteList: ListOf<'GET /cf/v1/dealer-management/sites'> = {
  table: sites,

  where: ({ id, customerId, health, q }, context) =>
    and(
      isLiveSite,
      equals(sites.id, id),
      equals(sites.customerId, customerId),
      health && hasHealth(context, health, equals(sites.customerId, customerId)),
      everyWord(q, (word) =>
        or(withCustomerHolds(sites, word, context.actor), isManagedBy(word, context)),
      ),
    ),

  sorts: () => ({ name: sortName(sites) }),

  load: loadSites,

  csv: [
    ['views:column.site', (row) => row.name],
    ['views:column.customer', (row) => row.customer_name],
    ['views:column.address', (row) => row.address],
    ['views:column.time-zone', (row) => row.timezone],
    ['views:column.status', (row, language) => SITE_HEALTH_LABELS[row.health][language]],
    ['views:column.devices', (row) => row.devices],
    ['views:column.devices-online', (row) => row.devices_online],
    ['views:column.managers', (row) => row.managers.map(({ name }) => name).join('; ')],
  ],
};
