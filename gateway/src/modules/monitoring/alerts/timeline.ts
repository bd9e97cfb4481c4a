import type { AlertEventType } from '@portal/shared-contracts/alerts';
import { announceForCustomers, insertAll } from '../../../platform';
import type { Context } from '../../../platform';
import { alertEvents } from './tables';
import type { AlertRow } from './tables';

export type AlertRef = Pick<AlertRow, 'id' | 'dealerId' | 'customerId'>;
type NewEvent = typeof alertEvents.$inferInsert;
export type EventDetails = Partial<Pick<NewEvent, 'at' | 'author' | 'names' | 'note' | 'until'>>;

export const eventOf = (
  { id, dealerId, customerId }: AlertRef,
  type: AlertEventType,
  at: Date,
  details?: EventDetails,
): NewEvent => ({ alertId: id, dealerId, customerId, type, at, ...details });

/** Puts an entry on each alert's timeline, and tells open tabs. Every change to an alert calls this. */
export async function addToTimeline<Row extends AlertRef>(
  { db, now }: Pick<Context, 'db' | 'now'>,
  changed: readonly Row[],
  type: AlertEventType,
  detailsOf?: (alert: Row) => EventDetails,
): Promise<void> {
  await insertAll(
    db,
    alertEvents,
    changed.map((alert) => eventOf(alert, type, now, detailsOf?.(alert))),
  );
  await announceForCustomers(db, 'alerts', changed);
}
