import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import { unscoped } from '../../../platform';
import type { Db } from '../../../platform';
import { signInFailures } from './tables';

export const LOCK_MINUTES = 15;
const LOCK_MS = LOCK_MINUTES * MINUTE_MS;
const MAX_FAILURES_FROM_ONE_ADDRESS = 5;
/** Higher, so that a stranger can't cheaply lock the real user out. */
const MAX_FAILURES_FROM_ANYWHERE = 50;
const ANYWHERE = '*';

interface Attempt {
  loginName: string;
  address: string;
  succeeded: boolean;
  /** A right password before a second step. It must not wipe out the wrong codes. */
  keepsFailures?: boolean;
}

/**
 * Counts a sign-in attempt, and says whether its name is locked. A lock runs the attempts on one
 * name one by one, so a burst of parallel guesses learns no more than five in a row would.
 */
export async function recordAttempt(
  db: Db,
  { loginName, address, succeeded, keepsFailures }: Attempt,
  now: Date,
): Promise<{ locked: boolean }> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${`sign-in ${loginName}`}))`);
  const ofName = eq(signInFailures.loginName, loginName);
  await db.delete(signInFailures).where(and(ofName, lte(signInFailures.expiresAt, now)));

  const counts = await db
    .select()
    .from(signInFailures)
    .where(and(ofName, inArray(signInFailures.address, [address, ANYWHERE])));
  const ceiling = (from: string): number =>
    from === ANYWHERE ? MAX_FAILURES_FROM_ANYWHERE : MAX_FAILURES_FROM_ONE_ADDRESS;
  if (counts.some((count) => count.failures >= ceiling(count.address))) return { locked: true };

  if (succeeded) {
    if (!keepsFailures)
      await db.delete(signInFailures).where(and(ofName, eq(signInFailures.address, address)));
  } else {
    const expiresAt = new Date(now.getTime() + LOCK_MS);
    await db
      .insert(signInFailures)
      .values(
        [address, ANYWHERE].map((from) => ({ loginName, address: from, failures: 1, expiresAt })),
      )
      .onConflictDoUpdate({
        target: [signInFailures.loginName, signInFailures.address],
        set: { failures: sql`${signInFailures.failures} + 1`, expiresAt },
      });
  }
  return { locked: false };
}

/** For when the name has a new password, which the earlier guesses say nothing about. */
export async function forgetFailures(db: Db, loginName: string): Promise<void> {
  await unscoped(db, () =>
    db.delete(signInFailures).where(eq(signInFailures.loginName, loginName)),
  );
}
