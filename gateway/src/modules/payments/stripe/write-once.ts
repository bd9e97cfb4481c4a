import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq, lt } from 'drizzle-orm';
import type Stripe from 'stripe';
import type { Services } from '../../../platform';
import type { Keyed } from '../billing';
import { failedWrites } from './tables';
import { statusOf } from './values';

/** Stripe may still finish a call that it answered with a 5xx. */
const SETTLING_MS = 15 * MINUTE_MS;
/** Stripe keeps a key for a day, and for 30 days in its v2 API. */
const KEY_LIFETIME_MS = 30 * DAY_MS;
/** These are no answer of the call itself, which may be under way. */
const TURNED_AWAY = [401, 403, 409, 429];

interface Write<Result> extends Keyed {
  /** Looks for what an earlier try made, since Stripe forgets keys sooner than we give up. */
  find?: (firstFailedAt: Date | undefined) => Promise<Result | undefined>;
  send: (options: Stripe.RequestOptions) => Promise<Result>;
  movesMoney?: true;
}

export type WriteOnce = <Result>(write: Write<Result>) => Promise<Result>;

/**
 * Stripe replays a key's first answer, errors included. So an error moves the write on to its next
 * key. A lost answer doesn't, and two replicas that make one write always share a key.
 */
export function writesOnce({ database: { db }, clock }: Services): WriteOnce {
  async function countFailure(key: string, earlier: number, waitMs: number): Promise<void> {
    const now = clock();
    const counted = { failures: earlier + 1, retryFrom: new Date(now.getTime() + waitMs) };
    await db
      .insert(failedWrites)
      .values({ key, firstFailedAt: now, ...counted })
      .onConflictDoUpdate({
        target: failedWrites.key,
        set: counted,
        setWhere: eq(failedWrites.failures, earlier),
      });
    await db
      .delete(failedWrites)
      .where(lt(failedWrites.retryFrom, new Date(now.getTime() - KEY_LIFETIME_MS)));
  }

  return async ({ key, find, send, movesMoney }) => {
    const [failed] = await db.select().from(failedWrites).where(eq(failedWrites.key, key));
    const made = await find?.(failed?.firstFailedAt);
    if (made) return made;
    if (failed && failed.retryFrom > clock())
      throw new Error(
        `Stripe may yet finish the last try. The next is at ${failed.retryFrom.toISOString()}`,
      );

    const failures = failed?.failures ?? 0;
    try {
      return await send({ idempotencyKey: failures > 0 ? `${key}-try-${failures + 1}` : key });
    } catch (error) {
      const status = statusOf(error);
      if (status && !TURNED_AWAY.includes(status))
        await countFailure(key, failures, movesMoney && status >= 500 ? SETTLING_MS : 0);
      throw error;
    }
  };
}
