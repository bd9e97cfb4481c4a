import type { AlertState, AlertStateFilter } from '@portal/shared-contracts/alerts';
import { and, eq, gt, isNotNull, isNull, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { Context } from '../../../platform';
import { isMonitored } from '../../customers';
import { alerts } from './tables';

type Reading = Pick<Context, 'db' | 'now'>;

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
export const isVisible = (context: Reading): SQL => isMonitored(context, alerts.customerId);

export const isUnread = (context: Reading): SQL | undefined =>
  and(isInState('unread', context.now), isVisible(context));

export const countUnreadAlerts = async (context: Reading): Promise<number> =>
  context.db.$count(alerts, isUnread(context));

/** The devices that have had an outage under the alert. */
export const countAffected = sql<number>`(select count(distinct device_id)::int from outages
  where alert_id = alerts.id)`;

export const isAmong = (column: Column, rows: readonly { id: string }[]): SQL =>
  isOneOf(
    column,
    rows.map(({ id }) => id),
  );
