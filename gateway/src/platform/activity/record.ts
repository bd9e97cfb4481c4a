import type { ActivityAction, AuthorKind } from '@portal/shared-contracts/activity';
import { insertAll } from '../database/queries';
import { unscoped } from '../database/scope';
import type { AuthoredContext } from '../http/context';
import { activity } from './tables';

export interface Target {
  id?: string;
  name: string;
  /** Puts the entry on that customer's own activity too. */
  customerId?: string;
}

function authorOf(actor: AuthoredContext['actor']): { authorKind: AuthorKind; authorId?: string } {
  if (!('userId' in actor)) return { authorKind: actor.kind };
  if (actor.apiKey) return { authorKind: 'api_key', authorId: actor.apiKey.id };
  return { authorKind: 'user', authorId: actor.userId };
}

/** Notes who did what to what, in the transaction of the write itself. */
export async function recordActivity(
  { db, now, actor }: Pick<AuthoredContext, 'db' | 'now' | 'actor'>,
  action: ActivityAction,
  targets: Target | Target[],
): Promise<void> {
  await unscoped(db, () =>
    insertAll(
      db,
      activity,
      [targets].flat().map((target) => ({
        ...authorOf(actor),
        authorName: actor.name ?? '',
        dealerId: actor.dealerId,
        at: now,
        action,
        customerId: target.customerId,
        targetId: target.id,
        targetName: target.name,
      })),
    ),
  );
}
