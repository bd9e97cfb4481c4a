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

interface Author {
  authorKind: AuthorKind;
  authorName: string;
  authorId?: string;
  address?: string;
}

function authorOf({ actor, request }: Pick<AuthoredContext, 'actor' | 'request'>): Author {
  const authorName = actor.name ?? '';
  if (!('userId' in actor)) return { authorKind: actor.kind, authorName };
  if (actor.support) return { authorKind: 'operator', authorName: actor.support.staffName };
  return {
    authorKind: actor.apiKey ? 'api_key' : 'user',
    authorId: actor.apiKey?.id ?? actor.userId,
    authorName,
    address: request?.ip,
  };
}

/** Notes who did what to what, in the transaction of the write itself. */
export async function recordActivity(
  { db, now, actor, request }: Pick<AuthoredContext, 'db' | 'now' | 'actor' | 'request'>,
  action: ActivityAction,
  targets: Target | Target[],
): Promise<void> {
  await unscoped(db, () =>
    insertAll(
      db,
      activity,
      [targets].flat().map((target) => ({
        ...authorOf({ actor, request }),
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
