import type { SiteHealth } from '@portal/shared-contracts/customers';
import { and, eq, exists, inArray, isNotNull, isNull, ne, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { isNotRecording } from '../alerts/not-recording';
import { isInService } from '../devices/device-rows';
import { devices } from '../devices/tables';
import type { Work } from '../platform/http/context';
import { effectiveAccess } from './access';
import { customers, sites } from './tables';

type Reading = Pick<Work, 'db' | 'now'>;

export const isLiveSite = isNull(sites.removedAt);

/** The column names a customer whose health the dealer may see. */
export const isMonitored = ({ db, now }: Reading, customerId: Column): SQL =>
  inArray(
    customerId,
    db
      .select({ id: customers.id })
      .from(customers)
      .where(ne(effectiveAccess(now), 'restricted')),
  );

/** Of a row of `sites`. A site is offline when devices there have reported, and none does now. */
export function siteHealth(work: Reading): SQL<SiteHealth> {
  const hasDevice = (condition: SQL) =>
    exists(
      work.db
        .select({ id: devices.id })
        .from(devices)
        .where(and(eq(devices.siteId, sites.id), isInService, condition)),
    );
  return sql`(case
    when not ${isMonitored(work, sites.customerId)} then 'restricted'
    when ${hasDevice(isNotRecording)} then 'not_recording'
    when ${hasDevice(eq(devices.online, true))} then 'online'
    when ${hasDevice(isNotNull(devices.lastSeenAt))} then 'offline'
    else 'waiting' end)`;
}
