import { COVERAGE_LABELS, daysBetween, licenseName } from '@portal/shared-contracts/licenses';
import type { LicenseSummary } from '@portal/shared-contracts/licenses';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { customers } from '../customers/tables';
import { devices } from '../devices/tables';
import { countWhere } from '../platform/database/columns';
import { only } from '../platform/database/queries';
import type { Work } from '../platform/http/context';
import { contains, equals } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { loadCameras } from './cameras';
import {
  coverageOf,
  hasLicenseEnding,
  isCamera,
  isCameraInService,
  isCurrent,
  isLicensed,
  isWithinUndoTime,
  lacksType,
  suitsTrial,
} from './coverage';
import { latestLicenses } from './tables';

export const cameraList: ListOf<'GET /cf/v1/dealer-management/camera_licenses'> = {
  table: devices,

  where: ({ id, customerId, siteId, coverage, expiring, suits, q }, { db, now }) =>
    and(
      coverage || expiring || suits
        ? isCameraInService
        : or(isCameraInService, and(isCamera, isLicensed(now))),
      equals(devices.id, id),
      equals(devices.customerId, customerId),
      equals(devices.siteId, siteId),
      coverage && eq(coverageOf(now), coverage),
      expiring && hasLicenseEnding(Number(expiring), now),
      suits && (suits === 'trial' ? suitsTrial(now) : lacksType(suits, now)),
      q
        ? or(
            contains(q, devices.name, devices.serial),
            inArray(
              devices.customerId,
              db.select({ id: customers.id }).from(customers).where(contains(q, customers.name)),
            ),
          )
        : undefined,
    ),

  sorts: ({ now }) => ({
    name: sql`lower(${devices.name})`,
    ends_on: sql`coalesce((
      select min(${latestLicenses.endsOn}) from ${latestLicenses}
      where ${and(eq(latestLicenses.deviceId, devices.id), isCurrent(now))}
    ), date '9999-12-31')`,
  }),

  async load(ids, work) {
    const chosen = inArray(devices.id, ids);
    const coverages = await work.db
      .select({ id: devices.id, coverage: coverageOf(work.now) })
      .from(devices)
      .where(chosen);
    const coverageById = new Map(coverages.map(({ id, coverage }) => [id, coverage]));

    const cameras = await loadCameras(work, chosen);
    return cameras.map(({ device, customer, site, today, held, trialEndsOn }) => {
      const ending = (day: string) => ({ ends_on: day, days_left: daysBetween(today, day) });
      return {
        id: device.id,
        name: device.name,
        serial: device.serial,
        third_party: device.thirdParty,
        removed: device.removedAt !== null,
        customer,
        site,
        coverage: coverageById.get(device.id) ?? 'unlicensed',
        licenses: held.map(({ license, product }) => ({
          ...product,
          ...ending(license.endsOn),
          id: license.id,
          starts_on: license.startsOn,
          can_undo: !license.undoneAt && isWithinUndoTime(license.assignedAt, work.now),
        })),
        trial: trialEndsOn ? ending(trialEndsOn) : null,
      };
    });
  },

  csv: [
    [words('Camera', '摄像机'), (row) => row.name],
    [words('Serial', '序列号'), (row) => row.serial],
    [words('Customer', '客户'), (row) => row.customer.name],
    [words('Site', '站点'), (row) => row.site.name],
    [words('Status', '状态'), (row, language) => COVERAGE_LABELS[row.coverage][language]],
    [
      words('Licenses', '许可证'),
      (row, language) => row.licenses.map((held) => licenseName(held, language)).join('; '),
    ],
    [
      words('Valid through', '有效期至'),
      (row) => row.licenses.map((held) => held.ends_on).join('; '),
    ],
    [words('Trial ends', '试用截止'), (row) => row.trial?.ends_on],
  ],
};

export async function summarize({ db, now }: Work, customerId?: string): Promise<LicenseSummary> {
  const cameras = db
    .select({
      coverage: coverageOf(now).as('coverage'),
      in30: hasLicenseEnding(30, now).as('in_30'),
      in60: hasLicenseEnding(60, now).as('in_60'),
      in90: hasLicenseEnding(90, now).as('in_90'),
      suitsTrial: sql`${suitsTrial(now)}`.as('suits_trial'),
    })
    .from(devices)
    .where(and(isCameraInService, equals(devices.customerId, customerId)))
    .as('cameras');
  const covered = (coverage: string) => countWhere(eq(cameras.coverage, coverage));

  return only(
    await db
      .select({
        cameras: {
          licensed: covered('licensed'),
          trial: covered('trial'),
          grace: covered('grace'),
          unlicensed: covered('unlicensed'),
        },
        expiring: {
          '30': countWhere(sql`${cameras.in30}`),
          '60': countWhere(sql`${cameras.in60}`),
          '90': countWhere(sql`${cameras.in90}`),
        },
        trial_candidates: countWhere(sql`${cameras.suitsTrial}`),
      })
      .from(cameras),
  );
}
