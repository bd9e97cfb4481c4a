import type { LicenseSummary } from '@portal/shared-contracts/licenses';
import { and, eq, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countWhere, equals, only, scopeHint, sumWhere } from '../../../platform';
import type { Context, Scope } from '../../../platform';
import { deviceTallies } from '../../fleet';
import { hasCoverage, hasLicenseEnding, trialCandidates } from './coverage';
import { cameraCoverage } from './tables';

/** Reads only the cameras that need something. The licensed ones are the rest. */
export async function summarize(
  { db, now }: Pick<Context, 'db' | 'now'>,
  scope: Scope,
  customerId?: string,
): Promise<LicenseSummary> {
  const among = (condition?: SQL) =>
    and(
      scopeHint(cameraCoverage, scope),
      sql`${cameraCoverage.inService}`,
      equals(cameraCoverage.customerId, customerId),
      condition,
    );
  const { total } = only(
    await db
      .select({ total: sumWhere(deviceTallies.size) })
      .from(deviceTallies)
      .where(
        and(
          scopeHint(deviceTallies, scope),
          eq(deviceTallies.kind, 'camera'),
          equals(deviceTallies.customerId, customerId),
        ),
      ),
  );
  const { trial_candidates, ...others } = only(
    await db
      .select({
        trial: countWhere(hasCoverage('trial', now)),
        grace: countWhere(hasCoverage('grace', now)),
        unlicensed: countWhere(hasCoverage('unlicensed', now)),
        trial_candidates: sql<number>`(select count(*)::int from ${trialCandidates(now, among())})`,
      })
      .from(cameraCoverage)
      .where(among(lte(cameraCoverage.licensedUntil, now))),
  );
  const expiring = only(
    await db
      .select({
        '30': countWhere(hasLicenseEnding(30, now)),
        '60': countWhere(hasLicenseEnding(60, now)),
        '90': countWhere(undefined),
      })
      .from(cameraCoverage)
      .where(among(hasLicenseEnding(90, now))),
  );
  const licensed = total - others.trial - others.grace - others.unlicensed;
  return { cameras: { licensed, ...others }, expiring, trial_candidates };
}
