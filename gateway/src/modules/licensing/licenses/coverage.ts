import { GRACE_DAYS, UNDO_DAYS } from '@portal/shared-contracts/licenses';
import type { Coverage, LicenseType } from '@portal/shared-contracts/licenses';
import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt, isNull, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Task } from '../../../platform';
import { devices } from '../../fleet';
import { cameraCoverage as cameras, latestLicenses } from './tables';

export const daysFrom = (now: Date, days: number): Date => new Date(now.getTime() + days * DAY_MS);

export const isWithinUndoTime = (assignedAt: Date, now: Date): boolean =>
  now < daysFrom(assignedAt, UNDO_DAYS);

/** For a query on `devices`. */
export const isCameraInService = and(eq(devices.kind, 'camera'), isNull(devices.removedAt));

/** For a query on `latestLicenses`: running, or in grace. */
export const isCurrent = (now: Date): SQL =>
  gt(latestLicenses.expiresAt, daysFrom(now, -GRACE_DAYS));

// The rest are for a query on `cameraCoverage`.

export function hasCoverage(coverage: Coverage, now: Date): SQL {
  const { licensedUntil, trialUntil } = cameras;
  const graceStart = daysFrom(now, -GRACE_DAYS);
  const conditions = {
    licensed: [gt(licensedUntil, now)],
    trial: [lte(licensedUntil, now), gt(trialUntil, now)],
    grace: [lte(licensedUntil, now), lte(trialUntil, now), gt(licensedUntil, graceStart)],
    unlicensed: [lte(licensedUntil, graceStart), lte(trialUntil, now)],
  };
  return sql`${and(...conditions[coverage])}`;
}

export const coverageOf = (now: Date): SQL<Coverage> => sql`(case
  when ${hasCoverage('licensed', now)} then 'licensed'
  when ${hasCoverage('trial', now)} then 'trial'
  when ${hasCoverage('grace', now)} then 'grace'
  else 'unlicensed' end)`;

/** A running license, not yet renewed, has at most so many days left after today. */
export function hasLicenseEnding(days: number, now: Date): SQL {
  const end = daysFrom(now, days + 1);
  // Only where the first has expired already is there any need to look at the others.
  return sql`(${lte(cameras.firstExpiry, end)} and ${hasCoverage('licensed', now)}
    and (${gt(cameras.firstExpiry, now)}
      or first_after(${cameras.expiries}, ${now.toISOString()}) <= ${end.toISOString()}))`;
}

/** Null for a type that the camera has never held. */
export const expiryOf = (type: LicenseType): SQL =>
  sql`${cameras.expiries}[array_position(${cameras.licenseTypes}, ${type}::text)]`;

export const lacksType = (type: LicenseType, now: Date): SQL =>
  sql`(${expiryOf(type)} > ${now.toISOString()}) is not true`;

/** The ids of the cameras, among some, that can start a trial. */
export const trialCandidates = (now: Date, among: SQL | undefined): SQL =>
  sql`untried_cameras(array(select ${cameras.id} from ${cameras}
    where ${and(among, sql`${cameras.inService}`, hasCoverage('unlicensed', now))}))`;

export const suitsTrial = (now: Date, among: SQL | undefined): SQL =>
  sql`${cameras.id} = any(array(select ${trialCandidates(now, among)}))`;

/** Once a license's grace is over, the list that is sorted by end date stops counting it. Only that order depends on this task. */
export const dropLapsedLicensesFromSort: Task = {
  name: 'pass-lapsed-licenses',
  everyMs: 5 * MINUTE_MS,
  async run({ database: { db }, clock }) {
    const lapsedBefore = daysFrom(clock(), -GRACE_DAYS);
    const lapsed = db
      .select({ id: cameras.id })
      .from(cameras)
      .where(lte(cameras.firstExpiry, lapsedBefore))
      .for('no key update', { skipLocked: true });
    await db
      .update(cameras)
      .set({ lapsedBefore })
      .where(sql`${cameras.id} in ${lapsed}`);
  },
};
