import type { ActivityAction } from '@portal/shared-contracts/activity';
import { unscoped } from '../database/scope';
import type { AuthoredContext } from '../http/context';
import { activity } from './tables';

export interface Target {
  id?: string;
  name: string;
  /** Puts the entry on that customer's own activity too. */
  customerId?: string;
}

/** Notes who did what to what, in the transaction of the write itself. */
export async function recordActivity(
  { db, now, actor }: Pick<AuthoredContext, 'db' | 'now' | 'actor'>,
  action: ActivityAction,
  target: Target,
): Promise<void> {
  const author =
    'userId' in actor
      ? { authorKind: 'user' as const, authorId: actor.userId }
      : { authorKind: actor.kind };
  await unscoped(db, () =>
    db.insert(activity).values({
      ...author,
      authorName: actor.name ?? '',
      dealerId: actor.dealerId,
      at: now,
      action,
      customerId: target.customerId,
      targetId: target.id,
      targetName: target.name,
    }),
  );
}
