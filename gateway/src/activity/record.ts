import type { ActivityAction, AuthorKind } from '@portal/shared-contracts/activity';
import { unscoped } from '../platform/database/scope';
import type { Actor, Work } from '../platform/http/context';
import { activity } from './tables';

/** Someone who acts on a dealer's data without being one of its users. */
export interface Outsider {
  kind: Exclude<AuthorKind, 'user'>;
  dealerId: string;
  name?: string;
}

export interface Target {
  id?: string;
  name: string;
  /** Puts the entry on that customer's own activity too. */
  customerId?: string;
}

/** Notes who did what to what, in the transaction of the write itself. Every write calls this. */
export async function recordActivity(
  {
    db,
    now,
    actor,
  }: Pick<Work, 'db' | 'now'> & { actor: Pick<Actor, 'dealerId' | 'userId' | 'name'> | Outsider },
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
