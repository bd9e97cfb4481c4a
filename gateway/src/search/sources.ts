import type { Gate } from '@portal/shared-contracts/access';
import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { hasVideo } from '@portal/shared-contracts/devices';
import { operations } from '@portal/shared-contracts/operations';
import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import { CODE_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import { links } from '@portal/shared-contracts/routes';
import { RESULTS_PER_KIND } from '@portal/shared-contracts/search';
import type { SearchKind, SearchResult } from '@portal/shared-contracts/search';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { isLiveSite } from '../customers/fleet';
import { customers, sites } from '../customers/tables';
import { isInService } from '../devices/device-rows';
import { deviceMentions, idsOfDevices } from '../devices/device-search';
import { devices } from '../devices/tables';
import { orders } from '../orders/tables';
import { scopeHint } from '../platform/database/scope';
import type { DealerWork } from '../platform/http/context';
import { contains, searchTextHolds } from '../platform/lists/filters';
import { codeStatus } from '../revenue/code-list';
import { promotionCodes } from '../revenue/tables';

interface Source {
  /** That of the list which shows the same records. */
  gate: Gate;
  /** They belong to no customer, so a temporary session inside one doesn't find them. */
  isDealersOwn?: true;
  find: (text: string, work: DealerWork) => Promise<Omit<SearchResult, 'kind'>[]>;
}

/** 0 when one of the columns is the text, 1 when one starts with it, and otherwise 2. */
function closeness(text: string, ...columns: Column[]): SQL {
  const ranks = columns.map(
    (column) => sql`case when lower(${column}) = lower(${text}) then 0
      when starts_with(lower(${column}), lower(${text})) then 1 else 2 end`,
  );
  return sql`least(${sql.join(ranks, sql`, `)})`;
}

const line = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

const customerSource: Source = {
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
      detail: line(row.contactName, row.email),
      link: links.customer(row.id),
    }));
  },
};

const siteSource: Source = {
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
      detail: line(row.customer, row.address),
      link: links.sitePage(row.id),
    }));
  },
};

/** A short text matches most of a fleet. Only so many are ranked, and as many exact matches. */
const MAX_RANKED = 100;

const deviceSource: Source = {
  gate: operations['GET /cf/v1/dealer-management/devices'].access,
  async find(text, { db, actor, language }) {
    const { id, kind, name, serial, mac } = devices;
    const some = (condition: SQL | undefined): SQL =>
      sql`(select * from ${idsOfDevices(actor, and(isInService, condition))} found limit ${MAX_RANKED})`;
    const candidates = sql`array(${some(sql`lower(${name}) = lower(${text})`)}
      union ${some(sql`upper(${serial}) = upper(${text})`)}
      union ${some(deviceMentions(text))})`;
    const rows = await db
      .select({ id, kind, name, serial, mac, customer: customers.name, site: sites.name })
      .from(devices)
      .innerJoin(customers, eq(customers.id, devices.customerId))
      .innerJoin(sites, eq(sites.id, devices.siteId))
      .where(sql`${id} = any(${candidates})`)
      .orderBy(closeness(text, name, serial), sql`lower(${name})`, customers.name, id)
      .limit(RESULTS_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: line(
        DEVICE_KIND_LABELS[row.kind][language],
        `${row.customer} / ${row.site}`,
        row.serial,
        row.mac,
      ),
      link: hasVideo(row.kind) ? links.camera(row.id) : links.device(row.id),
    }));
  },
};

const orderSource: Source = {
  gate: operations['GET /cf/v1/dealer-management/orders'].access,
  isDealersOwn: true,
  async find(text, { db, actor, language }) {
    const { id, number, referenceNumber, state, placedBy } = orders;
    const rows = await db
      .select({ id, number, referenceNumber, state, placedBy })
      .from(orders)
      .where(and(scopeHint(orders, actor), searchTextHolds(orders, text, number, referenceNumber)))
      .orderBy(closeness(text, number, referenceNumber), desc(orders.createdAt), id)
      .limit(RESULTS_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.number,
      detail: line(ORDER_STATE_LABELS[row.state][language], row.referenceNumber, row.placedBy),
      link: links.order(row.id),
    }));
  },
};

const codeSource: Source = {
  gate: operations['GET /cf/v1/dealer-management/promotion_codes'].access,
  isDealersOwn: true,
  async find(text, { db, now, language }) {
    const { id, code } = promotionCodes;
    const rows = await db
      .select({ id, code, status: codeStatus(now) })
      .from(promotionCodes)
      .where(contains(text, code))
      .orderBy(closeness(text, code), code)
      .limit(RESULTS_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.code,
      detail: CODE_STATUS_LABELS[row.status][language],
      link: links.promotionCodes({ q: row.code }),
    }));
  },
};

export const SOURCES: Record<SearchKind, Source> = {
  customer: customerSource,
  site: siteSource,
  device: deviceSource,
  order: orderSource,
  code: codeSource,
};
