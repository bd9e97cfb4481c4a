import type { Grant } from '@portal/shared-contracts/session';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { hashToken, newToken, only, unauthorized, unscoped } from '../../../platform';
import type { Db, DealerContext } from '../../../platform';
import { grantFor } from './sessions';
import { sessions } from './tables';

/** A child of the caller's own session, confined to a customer. It ends with its parent, or at `until` if that is sooner. */
export function openTemporarySession(
  context: DealerContext,
  customerId: string,
  until: Date | null,
): Promise<Grant & { secret: string }> {
  const { db, now, actor } = context;
  return unscoped(db, async () => {
    const ownSessionId = db
      .select({ id: sql`coalesce(${sessions.parentId}, ${sessions.id})` })
      .from(sessions)
      .where(eq(sessions.id, actor.sessionId));
    const [parent] = await db.select().from(sessions).where(inArray(sessions.id, ownSessionId));
    if (!parent) throw unauthorized();

    const secret = newToken();
    const child = await db
      .insert(sessions)
      .values({
        userId: actor.userId,
        parentId: parent.id,
        customerId,
        secretHash: hashToken(secret),
        createdAt: now,
        lastUsedAt: now,
        expiresAt: until && until < parent.expiresAt ? until : parent.expiresAt,
      })
      .returning();
    return { ...(await grantFor(context, only(child).id)), secret };
  });
}

/** The rows stay, because each holds its tab's way back to the dealer's own session. */
export async function endTemporarySessions(db: Db, customerId: string, at: Date): Promise<void> {
  await unscoped(db, () =>
    db
      .update(sessions)
      .set({ expiresAt: at })
      .where(and(eq(sessions.customerId, customerId), gt(sessions.expiresAt, at))),
  );
}
