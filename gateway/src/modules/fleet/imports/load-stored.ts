import { and, eq, ne, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { equals, only, rowsAsJson, scopeHint } from '../../../platform';
import type { DealerContext } from '../../../platform';
import {
  contacts,
  customers,
  effectiveAccess,
  isLiveSite,
  siteManagers,
  sites,
} from '../../customers';
import { technicianCustomers, users } from '../../identity';
import { isInService } from '../devices/device-rows';
import { devices } from '../devices/tables';
import { STORED_COLUMNS } from './reader/stored';
import type { Stored } from './reader/stored';

/** `Stored` in JSON, of one customer or of all. The same records always give the same text. */
function storedText({ now, actor }: DealerContext, customerId?: string): SQL {
  const theirs = (owner: Column, condition?: SQL) =>
    and(scopeHint(owner.table, actor), equals(owner, customerId), condition);
  const isTechnician = and(eq(users.role, 'dealer_technician'), ne(users.status, 'deleted'));
  const access = effectiveAccess(now);

  const parts: Record<keyof Stored, SQL> = {
    customers: rowsAsJson(customers, STORED_COLUMNS.customers, theirs(customers.id), { access }),
    contacts: rowsAsJson(contacts, STORED_COLUMNS.contacts, theirs(contacts.customerId)),
    sites: rowsAsJson(sites, STORED_COLUMNS.sites, theirs(sites.customerId, isLiveSite)),
    managers: rowsAsJson(siteManagers, ['siteId', 'contactId'], theirs(siteManagers.customerId)),
    devices: rowsAsJson(devices, STORED_COLUMNS.devices, theirs(devices.customerId, isInService)),
    technicians: rowsAsJson(
      users,
      ['firstName', 'id', 'lastName', 'username', 'email'],
      isTechnician,
    ),
    assignments: rowsAsJson(
      technicianCustomers,
      ['userId', 'customerId'],
      theirs(technicianCustomers.customerId),
    ),
  };
  const pairs = Object.entries(parts).map(([name, rows]) => sql`${name}::text, ${rows}`);
  return sql`(select json_build_object(${sql.join(pairs, sql`, `)})::text offset 0) records (stored)`;
}

interface Snapshot {
  stored: string;
  digest: string;
}

export async function loadStored(context: DealerContext, customerId?: string): Promise<Snapshot> {
  const { rows } = await context.db.execute<{ stored: string; digest: string }>(
    sql`select stored, md5(stored) as digest from ${storedText(context, customerId)}`,
  );
  return only(rows);
}

/** Tells whether the records have changed, without fetching what can be many megabytes. */
export async function digestOfStored(context: DealerContext, customerId?: string): Promise<string> {
  const { rows } = await context.db.execute<{ digest: string }>(
    sql`select md5(stored) as digest from ${storedText(context, customerId)}`,
  );
  return only(rows).digest;
}
