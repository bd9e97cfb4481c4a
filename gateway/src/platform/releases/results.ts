import type { Stage } from '@portal/shared-contracts/host';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { and, countDistinct, desc, eq, gte, isNotNull, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import type { Db } from '../database/database';
import { only } from '../database/queries';
import { releaseReports as reports } from './tables';

/** So that one dealer, or one broken browser, can't halt a stage for the others. */
const MIN_FAILING = 2;
/** To halt, the staged version's failure rate must be twice the live one's, plus this. */
const MIN_EXTRA_FAILURE_RATE = 0.1;
const ERRORS_LISTED = 5;

/** Counts of dealers, so that a large one weighs no more than a small one. */
export interface Counts {
  version: string;
  loaded: number;
  mounted: number;
  failed: number;
  failingBrowsers: number;
}

export interface StageResults {
  staged: Counts;
  live: Counts;
  errors: string[];
}

const distinctWhere = (column: Column, condition: SQL): SQL<number> =>
  sql`(count(distinct ${column}) filter (where ${condition}))::int`;

const ofVersion = (remote: string, version: string) =>
  and(eq(reports.remote, remote), eq(reports.version, version));

async function countReports(db: Db, remote: string, version: string, since: Date): Promise<Counts> {
  const hasFailed = gte(reports.failedAt, since);
  const counts = await db
    .select({
      loaded: countDistinct(reports.dealerId),
      mounted: distinctWhere(reports.dealerId, eq(reports.mounted, true)),
      failed: distinctWhere(reports.dealerId, hasFailed),
      failingBrowsers: distinctWhere(reports.failedInBrowser, hasFailed),
    })
    .from(reports)
    .where(and(ofVersion(remote, version), gte(reports.reportedAt, since)));
  return { version, ...only(counts) };
}

export async function readResults(
  db: Db,
  remote: string,
  live: string,
  stage: Stage,
): Promise<StageResults> {
  // The day before gives the live version a record from the stage's first minute.
  const since = new Date(Date.parse(stage.since) - DAY_MS);
  const { version } = stage.release;
  const errors = await db
    .select({ text: sql<string>`${reports.error}` })
    .from(reports)
    .where(and(ofVersion(remote, version), isNotNull(reports.error)))
    .groupBy(reports.error)
    .orderBy(desc(countDistinct(reports.dealerId)), reports.error)
    .limit(ERRORS_LISTED);
  return {
    staged: await countReports(db, remote, version, since),
    live: await countReports(db, remote, live, since),
    errors: errors.map(({ text }) => text),
  };
}

const failureRate = ({ failed, loaded }: Counts): number => failed / Math.max(loaded, 1);

export function failsClearlyMore({ staged, live }: Omit<StageResults, 'errors'>): boolean {
  if (Math.min(staged.failed, staged.failingBrowsers) < MIN_FAILING) return false;
  // Capped, or a live version that half of the dealers fail on would excuse any staged one.
  const limit = Math.min(1, 2 * failureRate(live) + MIN_EXTRA_FAILURE_RATE);
  return failureRate(staged) >= limit && failureRate(staged) > failureRate(live);
}
