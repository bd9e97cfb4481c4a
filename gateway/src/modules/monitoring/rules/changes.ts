import type { ActivityAction } from '@portal/shared-contracts/activity';
import { sql } from 'drizzle-orm';
import { announce, recordActivity } from '../../../platform';
import type { Db, DealerContext, Target } from '../../../platform';

/** One change to a dealer's rules and rotas at a time, so that limits and references hold. */
export async function lockRules(db: Db, dealerId: string): Promise<void> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtextextended(${`alert rules ${dealerId}`}, 0))`,
  );
}

export async function noteChange(
  context: DealerContext,
  action: ActivityAction,
  target: Target,
): Promise<void> {
  await recordActivity(context, action, target);
  await announce(context.db, { topic: 'alerts', dealerId: context.actor.dealerId });
}
