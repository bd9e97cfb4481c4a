import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { lt } from 'drizzle-orm';
import { unscoped } from '../database/scope';
import type { Feature } from '../feature';
import type { Reply, RequestContext } from '../http/context';
import type { Task } from '../services';
import { haltIfFailing } from './halt';
import { readResults } from './results';
import { haltedAt, isInStage, readRollouts } from './stages';
import { releaseReports } from './tables';

const KEEP_REPORTS_MS = 30 * DAY_MS;

/** A report counts only for a version that this dealer is really given. */
async function takeReport(context: RequestContext<'POST /api/v1/web/release_reports'>) {
  const { db, now, actor, config, body } = context;
  const { remote, version, event } = body;
  const { live = '', stage } = (await readRollouts(config))[remote] ?? {};
  const isStaged = stage?.release.version === version && isInStage(stage, remote, actor.tppNumber);
  if (!isStaged && version !== live) return {};

  const news = {
    reportedAt: now,
    ...(event === 'mounted' && { mounted: true }),
    ...(event === 'failed' && { failedAt: now, failedInBrowser: body.browser, error: body.error }),
  };
  await unscoped(db, async () => {
    await db
      .insert(releaseReports)
      .values({
        remote,
        version,
        userId: actor.userId,
        dealerId: actor.dealerId,
        mounted: false,
        ...news,
      })
      .onConflictDoUpdate({
        target: [releaseReports.remote, releaseReports.version, releaseReports.userId],
        set: news,
      });
    if (isStaged && event === 'failed') await haltIfFailing(context, remote, live, stage);
  });
  return {};
}

async function listStages({ db, config }: RequestContext<'GET /platform/v1/stages'>) {
  const results: Reply<'GET /platform/v1/stages'>['results'] = [];
  for (const [remote, { live, stage }] of Object.entries(await readRollouts(config))) {
    if (!stage) continue;
    const halted_at = await haltedAt(db, stage.id);
    results.push({
      id: stage.id,
      remote,
      halted_at,
      ...(await readResults(db, remote, live, stage)),
    });
  }
  return { results };
}

const deleteOldReports: Task = {
  name: 'delete-old-release-reports',
  everyMs: HOUR_MS,
  async run({ database: { db }, clock }) {
    const cutoff = new Date(clock().getTime() - KEEP_REPORTS_MS);
    await db.delete(releaseReports).where(lt(releaseReports.reportedAt, cutoff));
  },
};

export const releasesFeature: Feature = {
  tasks: [deleteOldReports],

  routes(router) {
    router.handle('POST /api/v1/web/release_reports', takeReport);
    router.handle('GET /platform/v1/stages', listStages);
  },
};
