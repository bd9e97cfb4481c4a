import { GRACE_DAYS, UNDO_DAYS } from '@portal/shared-contracts/licenses';
import type { Coverage, LicenseType } from '@portal/shared-contracts/licenses';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt, isNotNull, isNull, lte, not, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { devices } from '../devices/tables';
import { trials } from '../trials/tables';
import { latestLicenses, licenses } from './tables';

// Conditions for a query on `devices`.

export const daysFrom = (now: Date, days: number): Date => new Date(now.getTime() + days * DAY_MS);

export const isCamera = eq(devices.kind, 'camera');
export const isCameraInService = and(isCamera, isNull(devices.removedAt));

export const isLicensed = (moment: Date): SQL =>
  sql`exists (select from ${licenses} where ${and(eq(licenses.deviceId, devices.id), gt(licenses.expiresAt, moment))})`;

const isOnTrial = (now: Date): SQL =>
  sql`exists (select from ${trials} where ${and(eq(trials.deviceId, devices.id), gt(trials.expiresAt, now))})`;

export const coverageOf = (now: Date): SQL<Coverage> => sql`(case
  when ${isLicensed(now)} then 'licensed'
  when ${isOnTrial(now)} then 'trial'
  when ${isLicensed(daysFrom(now, -GRACE_DAYS))} then 'grace'
  else 'unlicensed' end)`;

/** For a query on `latestLicenses`: at most so many days are left after today. */
export const endsWithin = (days: number, now: Date): SQL =>
  lte(latestLicenses.expiresAt, daysFrom(now, days + 1));

/** For a query on `latestLicenses`: running, or in grace. */
export const isCurrent = (now: Date): SQL =>
  gt(latestLicenses.expiresAt, daysFrom(now, -GRACE_DAYS));

export const hasLicenseEnding = (days: number, now: Date): SQL =>
  sql`exists (select from ${latestLicenses} where ${and(
    eq(latestLicenses.deviceId, devices.id),
    gt(latestLicenses.expiresAt, now),
    endsWithin(days, now),
  )})`;

export const lacksType = (type: LicenseType, now: Date): SQL =>
  sql`not exists (select from ${latestLicenses} where ${and(
    eq(latestLicenses.deviceId, devices.id),
    eq(latestLicenses.type, type),
    gt(latestLicenses.expiresAt, now),
  )})`;

const hadTrial = sql<boolean>`had_trial(${devices.serial})`;

export const suitsTrial = (now: Date): SQL | undefined =>
  and(
    isCameraInService,
    isNotNull(devices.lastSeenAt),
    eq(coverageOf(now), 'unlicensed'),
    not(hadTrial),
  );

export const isWithinUndoTime = (assignedAt: Date, now: Date): boolean =>
  now < daysFrom(assignedAt, UNDO_DAYS);
