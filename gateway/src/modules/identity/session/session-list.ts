import { passesGate } from '@portal/shared-contracts/access';
import { and, desc, eq, gt, isNull, not } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { announce, found, isOneOf, recordActivity, unscoped } from '../../../platform';
import type { DealerContext, Router } from '../../../platform';
import { asTarget } from '../profile/accounts';
import { dealers, users } from '../profile/tables';
import { isIdle } from './sessions';
import { sessions } from './tables';

/** The dealer's sessions that meet a condition. A temporary one goes with its parent, and isn't among them. */
function teamSessions({ db, actor }: DealerContext, condition: SQL | undefined) {
  return unscoped(db, () =>
    db
      .select({ session: sessions, user: users })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .innerJoin(dealers, eq(dealers.id, users.dealerId))
      .where(and(eq(dealers.id, actor.dealerId), isNull(sessions.parentId), condition))
      .orderBy(desc(sessions.lastUsedAt), sessions.id),
  );
}

/** Also tells the open tabs, so that those which are affected sign out at once. */
export async function endTeamSessions(
  context: DealerContext,
  condition: SQL | undefined,
): Promise<void> {
  const { db, actor } = context;
  const ids = (await teamSessions(context, condition)).map(({ session }) => session.id);
  await unscoped(db, () => db.delete(sessions).where(isOneOf(sessions.id, ids)));
  await announce(db, { topic: 'account', dealerId: actor.dealerId });
}

const mayBeSeenBy = ({ actor, now }: DealerContext): SQL | undefined =>
  and(
    isNull(sessions.staffId),
    gt(sessions.expiresAt, now),
    not(isIdle(now.toISOString())),
    passesGate('admin', actor) ? undefined : eq(users.id, actor.userId),
  );

export function handleSessionList(router: Router): void {
  router.handle('GET /cf/v1/dealer-management/sessions', async (context) => {
    const { actor, query } = context;
    const ofUser = eq(users.id, query.userId ?? actor.userId);
    const rows = await teamSessions(context, and(mayBeSeenBy(context), ofUser));
    return {
      results: rows.map(({ session }) => ({
        ...session,
        created_at: session.createdAt,
        last_used_at: session.lastUsedAt,
        is_current: session.id === actor.sessionId,
      })),
    };
  });

  router.handle('DELETE /cf/v1/dealer-management/sessions/{id}', async (context) => {
    const named = and(mayBeSeenBy(context), eq(sessions.id, context.params.id));
    const { user } = found(await teamSessions(context, named));
    await endTeamSessions(context, named);
    await recordActivity(context, 'session.ended', asTarget(user));
    return {};
  });
}
