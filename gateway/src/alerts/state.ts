import type { AlertState, AlertStateFilter } from '@portal/shared-contracts/alerts';
import { and, eq, gt, isNotNull, isNull, notInArray, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { effectiveAccess } from '../customers/access';
import { customers } from '../customers/tables';
import type { Work } from '../platform/http/context';
import { alerts } from './tables';

type Reading = Pick<Work, 'db' | 'now'>;

export const isOpen = isNull(alerts.resolvedAt);

export const alertState = (now: Date): SQL<AlertState> => sql`(case
  when ${isNotNull(alerts.resolvedAt)} then 'resolved'
  when ${isNotNull(alerts.recoveredAt)} then 'recovering'
  when ${gt(alerts.snoozedUntil, now)} then 'snoozed'
  when ${isNotNull(alerts.acknowledgedAt)} then 'acknowledged'
  else 'unread' end)`;

export function isInState(state: AlertStateFilter, now: Date): SQL | undefined {
  if (state === 'resolved') return isNotNull(alerts.resolvedAt);
  // `isOpen` is what lets the small index of open alerts serve the query.
  return state === 'open' ? isOpen : and(isOpen, eq(alertState(now), state));
}

/** A restricted customer's alerts are hidden, past ones too. */
export const isVisible = ({ db, now }: Reading): SQL =>
  notInArray(
    alerts.customerId,
    db
      .select({ id: customers.id })
      .from(customers)
      .where(eq(effectiveAccess(now), 'restricted')),
  );

export const isUnread = (work: Reading): SQL | undefined =>
  and(isInState('unread', work.now), isVisible(work));

export const countUnreadAlerts = async (work: Reading): Promise<number> =>
  work.db.$count(alerts, isUnread(work));

/** Like `inArray`, but one parameter however many alerts a large outage brings. */
export const isAmong = (column: Column, rows: readonly { id: string }[]): SQL =>
  sql`${column} = any(${`{${rows.map(({ id }) => id).join(',')}}`}::uuid[])`;
