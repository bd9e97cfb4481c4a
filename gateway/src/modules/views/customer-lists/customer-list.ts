import { passesGate } from '@portal/shared-contracts/access';
import { ACCESS_LABELS, PRIORITY_LABELS, STAGE_LABELS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import {
  equals,
  everyWord,
  found,
  isOneOf,
  scopedView,
  scopeHint,
  searchTextHolds,
  sortKey,
  sortName,
  sumWhere,
} from '../../../platform';
import type { Db, DealerContext, ListOf, Reply, Search } from '../../../platform';
import {
  contacts,
  customers,
  effectiveAccess,
  fullAccessState,
  isLiveSite,
  isWaitingFor,
  sites,
} from '../../customers';
import { devices, deviceTallies, isInService } from '../../fleet';
import { technicianCustomers, users } from '../../identity';
import { alerts } from '../../monitoring';
import { reportRecipients } from '../../service';

const siteCount = (db: Db) => db.$count(sites, and(eq(sites.customerId, customers.id), isLiveSite));

const deviceCount = (db: Db, kinds: DeviceKind[], condition?: SQL): SQL<number> =>
  sql`${db
    .select({ size: sumWhere(deviceTallies.size) })
    .from(deviceTallies)
    .where(
      and(
        eq(deviceTallies.customerId, customers.id),
        inArray(deviceTallies.kind, kinds),
        condition,
      ),
    )}`;

const whileMonitored = (now: Date, count: SQL): SQL<number | null> =>
  sql`(case when ${effectiveAccess(now)} <> 'restricted' then ${count}::int end)`;

function openAlertCount({ db, now, actor }: DealerContext): SQL<number | null> {
  if (!passesGate('deviceHealth', actor)) return sql`null::int`;
  const isOpen = and(eq(alerts.customerId, customers.id), isNull(alerts.resolvedAt));
  return whileMonitored(now, db.$count(alerts, isOpen));
}

/** The word is in the customer, one of their contacts, a site's name, or a device's serial or MAC. */
function mentions(word: Search, { actor }: DealerContext): SQL | undefined {
  const has = (table: typeof contacts | typeof sites | typeof devices, condition?: SQL): SQL =>
    sql`${customers.id} in (select ${table.customerId} from ${scopedView(table)}
      where ${and(scopeHint(table, actor), condition)})`;
  return or(
    searchTextHolds(customers, word),
    has(contacts, searchTextHolds(contacts, word)),
    has(sites, and(isLiveSite, searchTextHolds(sites, word, 'names'))),
    has(devices, and(isInService, searchTextHolds(devices, word, 'codes'))),
  );
}

const techniciansOf = (db: Db, customerIds: string[]) =>
  db
    .select({
      customerId: technicianCustomers.customerId,
      id: users.id,
      name: sql<string>`${users.firstName} || ' ' || ${users.lastName}`,
    })
    .from(technicianCustomers)
    .innerJoin(users, eq(users.id, technicianCustomers.userId))
    .where(and(inArray(technicianCustomers.customerId, customerIds), ne(users.status, 'deleted')))
    .orderBy(sortKey(users.firstName), sortKey(users.lastName));

export const customerList: ListOf<'GET /cf/v1/dealer-management/customers'> = {
  table: customers,

  where: ({ id, ids, stage, access, waiting, q }, context) =>
    and(
      equals(customers.id, id),
      ids && isOneOf(customers.id, ids),
      equals(customers.stage, stage),
      access && eq(effectiveAccess(context.now), access),
      waiting && isWaitingFor(waiting, context.now),
      everyWord(q, (word) => mentions(word, context)),
    ),

  sorts: (context) => ({
    name: sortName(customers),
    sites: siteCount(context.db),
    cameras: deviceCount(context.db, ['camera']),
    open_alerts: sql`coalesce(${openAlertCount(context)}, -1)`,
    created_at: customers.createdAt,
  }),

  async load(ids, context) {
    const { db, now } = context;
    const rows = await db
      .select({
        id: customers.id,
        name: customers.name,
        contact_name: customers.contactName,
        email: customers.email,
        phone: customers.phone,
        street: customers.street,
        city: customers.city,
        zip: customers.zip,
        state: customers.state,
        country: customers.country,
        lang: customers.lang,
        account_number: customers.accountNumber,
        notes: customers.notes,
        priority: customers.priority,
        stage: customers.stage,
        install_step: customers.installStep,
        invited_at: customers.invitedAt,
        invitation_stalled: isWaitingFor('stalled_invitation', now),
        access: effectiveAccess(now),
        monitoring_consent: customers.monitoringConsent,
        full_access: {
          state: fullAccessState(now),
          expires_at: customers.accessExpiresAt,
          requested_at: customers.accessRequestedAt,
        },
        sites: siteCount(db),
        cameras: deviceCount(db, ['camera']),
        cameras_online: whileMonitored(
          now,
          deviceCount(db, ['camera'], eq(deviceTallies.online, true)),
        ),
        open_alerts: openAlertCount(context),
        monthly_report: sql<boolean>`${db.$count(reportRecipients, eq(reportRecipients.customerId, customers.id))} > 0`,
        created_at: customers.createdAt,
      })
      .from(customers)
      .where(isOneOf(customers.id, ids));
    const technicians = await techniciansOf(db, ids);
    return rows.map((row) => ({
      ...row,
      technicians: technicians.filter(({ customerId }) => customerId === row.id),
    }));
  },

  csv: [
    ['views:column.customer', (row) => row.name],
    ['views:column.primary-contact', (row) => row.contact_name],
    ['views:column.email', (row) => row.email],
    ['views:column.phone', (row) => row.phone && formatPhone(row.phone)],
    ['views:column.city', (row) => row.city],
    ['views:column.state', (row) => row.state],
    ['views:column.stage', (row, language) => STAGE_LABELS[row.stage][language]],
    ['views:column.access', (row, language) => ACCESS_LABELS[row.access][language]],
    ['views:column.sites', (row) => row.sites],
    ['views:column.cameras', (row) => row.cameras],
    ['views:column.cameras-online', (row) => row.cameras_online],
    ['views:column.open-alerts', (row) => row.open_alerts],
    ['views:column.technicians', (row) => row.technicians.map(({ name }) => name).join('; ')],
    ['views:column.added', (row) => row.created_at],
    ['views:column.account-number', (row) => row.account_number],
    ['views:column.notes', (row) => row.notes],
    ['views:column.priority', (row, language) => PRIORITY_LABELS[row.priority][language]],
  ],
};

export async function readCustomer(
  context: DealerContext,
  id: string,
): Promise<Reply<'GET /cf/v1/dealer-management/customers/{id}'>> {
  const { db } = context;
  const counts = await db
    .select({
      recorders: deviceCount(db, ['bridge', 'nvr']),
      other_devices: deviceCount(db, ['encoder', 'iot']),
    })
    .from(customers)
    .where(eq(customers.id, id));
  return { ...found(counts), ...found(await customerList.load([id], context)) };
}
