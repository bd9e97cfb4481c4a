import type { Grant } from '@portal/shared-contracts/session';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { recordActivity } from '../activity/record';
import { requireAccess } from '../customers/access';
import { customers } from '../customers/tables';
import type { Db } from '../platform/database/connect';
import { only } from '../platform/database/queries';
import { unscoped } from '../platform/database/scope';
import type { DealerWork } from '../platform/http/context';
import { unauthorized } from '../platform/http/refusal';
import { hashToken, newToken } from '../platform/tokens';
import { grantFor } from '../session/sessions';
import { sessions } from '../session/tables';

/** A child of the dealer's own session. It outlasts neither that session nor the access. */
export async function enterCustomer(
  work: DealerWork,
  customerId: string,
): Promise<Grant & { secret: string }> {
  const { db, now, actor } = work;
  await requireAccess(work, customerId, 'full');
  const { name, accessExpiresAt } = only(
    await db.select().from(customers).where(eq(customers.id, customerId)),
  );
  await recordActivity(work, 'access.entered', { id: customerId, name, customerId });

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
        expiresAt:
          accessExpiresAt && accessExpiresAt < parent.expiresAt
            ? accessExpiresAt
            : parent.expiresAt,
      })
      .returning();
    return { ...(await grantFor(work, only(child).id)), secret };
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
