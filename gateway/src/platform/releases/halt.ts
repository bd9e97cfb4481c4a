import type { Stage } from '@portal/shared-contracts/host';
import { sql } from 'drizzle-orm';
import type { Context } from '../http/context';
import { announceRelease } from '../live/announce';
import { sendMail } from '../mail/send';
import { translate } from '../wording';
import { failsClearlyMore, readResults } from './results';
import type { StageResults } from './results';
import { haltedStages } from './tables';

function mailOperator(
  context: Context,
  remote: string,
  { staged, live, errors }: StageResults,
): Promise<void> {
  const { OPERATOR_EMAIL, PUBLIC_URL } = context.config;
  const language = 'en-US';
  const values = {
    remote,
    ...staged,
    live: live.version,
    liveFailed: live.failed,
    liveLoaded: live.loaded,
  };
  return sendMail(context, {
    to: OPERATOR_EMAIL ?? `operator@${new URL(PUBLIC_URL).hostname}`,
    language,
    subject: translate('platform:releases.halted-subject', language, values),
    paragraphs: [
      translate('platform:releases.halted-counts', language, values),
      translate('platform:releases.halted-next', language, values),
    ],
    list: errors,
  });
}

/** Runs without a dealer's scope, after a failure of the staged version was stored. */
export async function haltIfFailing(
  context: Context,
  remote: string,
  live: string,
  stage: Stage,
): Promise<void> {
  const { db, now } = context;
  // Or two failures at once would each count without the other.
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext('portal.stage'), hashtext(${stage.id}))`,
  );
  const results = await readResults(db, remote, live, stage);
  if (!failsClearlyMore(results)) return;

  const halted = await db
    .insert(haltedStages)
    .values({ stageId: stage.id, haltedAt: now })
    .onConflictDoNothing()
    .returning();
  if (halted.length === 0) return;
  await announceRelease(db);
  await mailOperator(context, remote, results);
}
