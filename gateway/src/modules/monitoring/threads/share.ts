import { and, isNotNull } from 'drizzle-orm';
import { countWhere, only } from '../../../platform';
import { isVisible } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { summaryColumns } from '../incidents/summary';
import { isVisibleTo } from '../notifications/recipients';
import { isCoveredBy } from './members';
import type { ThreadContext } from './steps';
import type { Listener } from './tables';

/** A listener's share of the thread: what their rules are for, of the customers that they may see. */
export async function shareOf(
  context: ThreadContext,
  { recipient, filters }: Pick<Listener, 'recipient' | 'filters'>,
) {
  const { db, thread, team } = context;
  const user =
    'userId' in recipient ? team.users.find(({ id }) => id === recipient.userId) : undefined;
  const condition = and(
    isCoveredBy(thread, Object.values(filters)),
    isVisible(context),
    user && isVisibleTo(user),
  );
  const summary = only(
    await db
      .select({ ...summaryColumns, recovered: countWhere(isNotNull(alerts.recoveredAt)) })
      .from(alerts)
      .where(condition),
  );
  return { user, condition, summary };
}

export type Share = Awaited<ReturnType<typeof shareOf>>;
