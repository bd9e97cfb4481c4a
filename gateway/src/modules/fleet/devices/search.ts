import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { hasVideo } from '@portal/shared-contracts/devices';
import { operations } from '@portal/shared-contracts/operations';
import { deviceLinks } from '@portal/shared-contracts/routes';
import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { detailLine, isOneOf, ranked } from '../../../platform';
import type { SearchSource } from '../../../platform';
import { customers, sites } from '../../customers';
import { byName, isInService } from './device-rows';
import { deviceMatches, idsOfDevices } from './device-search';
import { devices } from './tables';

/** A short text matches most of a fleet. Only so many are ranked, and as many exact matches. */
const MAX_RANKED = 100;

export const deviceSearch: SearchSource = {
  kind: 'device',
  gate: operations['GET /cf/v1/dealer-management/devices'].access,
  listLink: (q) => deviceLinks.devices({ q }),
  async find(text, context) {
    const { actor } = context;
    const some = (condition: SQL | undefined): SQL =>
      sql`(select * from ${idsOfDevices(actor, and(isInService, condition))} found limit ${MAX_RANKED})`;
    const isCandidate = sql`${devices.id} = any(array(${some(sql`${byName} = sort_key(${text})`)}
      union all ${some(sql`upper(${devices.serial}) = upper(${text})`)}
      union all ${some(await deviceMatches(text, context, { needsOwnWord: true }))}))`;
    return ranked(devices, { text, actor }, isCandidate, byName);
  },
  async load(ids, { db, language }) {
    const { id, kind, name, serial, mac } = devices;
    const rows = await db
      .select({ id, kind, name, serial, mac, customer: customers.name, site: sites.name })
      .from(devices)
      .innerJoin(customers, eq(customers.id, devices.customerId))
      .innerJoin(sites, eq(sites.id, devices.siteId))
      .where(isOneOf(id, ids));
    return rows.map((row) => ({
      id: row.id,
      title: row.name,
      detail: detailLine(
        DEVICE_KIND_LABELS[row.kind][language],
        `${row.customer} / ${row.site}`,
        row.serial,
        row.mac,
      ),
      link: hasVideo(row.kind) ? deviceLinks.camera(row.id) : deviceLinks.device(row.id),
    }));
  },
};
