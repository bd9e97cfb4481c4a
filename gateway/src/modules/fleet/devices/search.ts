import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { hasVideo } from '@portal/shared-contracts/devices';
import { operations } from '@portal/shared-contracts/operations';
import { deviceLinks } from '@portal/shared-contracts/routes';
import { RESULTS_PER_KIND } from '@portal/shared-contracts/search';
import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { closeness, detailLine } from '../../../platform';
import type { SearchSource } from '../../../platform';
import { customers, sites } from '../../customers';
import { isInService } from './device-rows';
import { deviceMentions, idsOfDevices } from './device-search';
import { devices } from './tables';

/** A short text matches most of a fleet. Only so many are ranked, and as many exact matches. */
const MAX_RANKED = 100;

export const deviceSearch: SearchSource = {
  kind: 'device',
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
