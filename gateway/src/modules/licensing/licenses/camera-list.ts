import { COVERAGE_LABELS, daysBetween, licenseName } from '@portal/shared-contracts/licenses';
import { and, eq, or, sql } from 'drizzle-orm';
import {
  alternativesAcross,
  equals,
  idsHolding,
  isOneOf,
  refersToAny,
  scopeHint,
  translate,
} from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { customersNamed, sitesNamed } from '../../customers';
import { byName, devices } from '../../fleet';
import { loadCameras } from './cameras';
import { coverageOf, hasCoverage, hasLicenseEnding, lacksType, suitsTrial } from './coverage';
import { cameraCoverage } from './tables';
import { obstacleTo } from './undo';

const mentions = (text: string | undefined, { db, actor }: DealerContext) =>
  alternativesAcross(db, text, {
    own: (words) => refersToAny(db, [cameraCoverage.id, idsHolding(devices, actor, words)]),
    related: (word) => [
      [cameraCoverage.siteId, sitesNamed(word, actor)],
      [cameraCoverage.customerId, customersNamed(word, actor)],
    ],
  });

export const cameraList: ListOf<'GET /cf/v1/dealer-management/camera_licenses'> = {
  table: cameraCoverage,

  where: async ({ id, customerId, siteId, coverage, expiring, suits, q }, context) => {
    const { now } = context;
    const condition = and(
      or(
        sql`${cameraCoverage.inService}`,
        coverage || expiring || suits ? undefined : hasCoverage('licensed', now),
      ),
      equals(cameraCoverage.id, id),
      equals(cameraCoverage.customerId, customerId),
      equals(cameraCoverage.siteId, siteId),
      coverage && hasCoverage(coverage, now),
      expiring && hasLicenseEnding(Number(expiring), now),
      suits &&
        (suits === 'trial'
          ? suitsTrial(
              now,
              and(
                scopeHint(cameraCoverage, context.actor),
                equals(cameraCoverage.customerId, customerId),
              ),
            )
          : lacksType(suits, now)),
    );
    return (await mentions(q, context)).map((found) => and(condition, found));
  },

  sorts: () => ({ name: byName, ends_on: cameraCoverage.firstExpiry }),
  joins: { name: sql`join ${devices} on ${eq(devices.id, cameraCoverage.id)}` },

  async load(ids, context) {
    const coverages = await context.db
      .select({ id: cameraCoverage.id, coverage: coverageOf(context.now) })
      .from(cameraCoverage)
      .where(isOneOf(cameraCoverage.id, ids));
    const coverageById = new Map(coverages.map(({ id, coverage }) => [id, coverage]));

    const cameras = await loadCameras(context, isOneOf(devices.id, ids));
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
          can_undo: !obstacleTo(license, true, context.now),
        })),
        trial: trialEndsOn ? ending(trialEndsOn) : null,
      };
    });
  },

  csv: [
    ['licensing:column.camera', (row) => row.name],
    ['licensing:column.serial', (row) => row.serial],
    ['licensing:column.customer', (row) => row.customer.name],
    ['licensing:column.site', (row) => row.site.name],
    // The file keeps its released word, which programs match.
    [
      'licensing:column.status',
      ({ coverage }, language) =>
        coverage === 'grace'
          ? translate('licensing:exported.grace', language)
          : COVERAGE_LABELS[coverage][language],
    ],
    [
      'licensing:column.licenses',
      (row, language) => row.licenses.map((held) => licenseName(held, language)).join('; '),
    ],
    [
      'licensing:column.valid-through',
      (row) => row.licenses.map((held) => held.ends_on).join('; '),
    ],
    ['licensing:column.trial-ends', (row) => row.trial?.ends_on],
  ],
};
