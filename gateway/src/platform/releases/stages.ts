import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Rollouts, StageAudience } from '@portal/shared-contracts/host';
import type { Organization } from '@portal/shared-contracts/profile';
import { eq } from 'drizzle-orm';
import type { Config } from '../config';
import type { Db } from '../database/database';
import { unscoped } from '../database/scope';
import type { DealerContext } from '../http/context';
import { haltedStages } from './tables';

type StagedReleases = NonNullable<Organization['staged_releases']>;

export const currentReleaseFile = (config: Config, name: string): string =>
  path.resolve(config.RELEASES_DIR ?? path.join(config.DATA_DIR, 'releases'), 'current', name);

/** Read at each use, so every replica knows of a release the moment it lands. */
export async function readRollouts(config: Config): Promise<Rollouts> {
  try {
    return JSON.parse(
      await readFile(currentReleaseFile(config, 'rollouts.json'), 'utf8'),
    ) as Rollouts;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw error;
  }
}

/** A dealer keeps its place from one version to the next, and stays in when the share grows. */
export function isInStage(
  { percent, tppNumbers }: StageAudience,
  remote: string,
  tppNumber: string,
): boolean {
  const place = createHash('sha256').update(`${remote} ${tppNumber}`).digest().readUInt32BE() % 100;
  return place < percent || tppNumbers.includes(tppNumber);
}

export async function haltedAt(db: Db, stageId: string): Promise<Date | null> {
  const [halt] = await unscoped(db, () =>
    db.select().from(haltedStages).where(eq(haltedStages.stageId, stageId)),
  );
  return halt?.haltedAt ?? null;
}

/** The versions that this dealer gets in place of the live ones, by remote. */
export async function stagedReleasesFor({
  db,
  config,
  actor,
}: DealerContext): Promise<StagedReleases> {
  const staged: StagedReleases = {};
  for (const [remote, { stage }] of Object.entries(await readRollouts(config))) {
    if (!stage || !isInStage(stage, remote, actor.tppNumber)) continue;
    if (!(await haltedAt(db, stage.id))) staged[remote] = { ...stage.release };
  }
  return staged;
}
