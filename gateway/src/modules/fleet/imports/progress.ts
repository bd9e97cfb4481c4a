import { and, eq, lt } from 'drizzle-orm';
import type { Actor, Db, DealerContext, OnRowsWritten } from '../../../platform';
import { importProgress } from './tables';

const NOT_BEGUN = { stored: 0, total: 0 };

export async function resetProgress({ db, actor }: DealerContext): Promise<void> {
  await db
    .insert(importProgress)
    .values({ userId: actor.userId, dealerId: actor.dealerId, ...NOT_BEGUN })
    .onConflictDoUpdate({ target: importProgress.userId, set: NOT_BEGUN });
}

/** `db` is outside the import's transaction, which nobody else can see into. */
export function progressReporter(db: Db, { userId }: Actor, total: number): OnRowsWritten {
  let stored = 0;
  return (count) => {
    stored += count;
    // Not awaited: PGlite's only connection is the import's. A figure that is lost does no harm.
    db.update(importProgress)
      .set({ stored, total })
      .where(and(eq(importProgress.userId, userId), lt(importProgress.stored, stored)))
      .catch(() => undefined);
  };
}

export async function readProgress({ db, actor }: DealerContext) {
  const [progress] = await db
    .select()
    .from(importProgress)
    .where(eq(importProgress.userId, actor.userId));
  return progress ?? NOT_BEGUN;
}
