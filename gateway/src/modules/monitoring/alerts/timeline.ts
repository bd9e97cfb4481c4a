import type { AlertEventType } from '@portal/shared-contracts/alerts';
import { announceForCustomers, insertInBulk } from '../../../platform';
import type { Context } from '../../../platform';
import { alertEvents } from './tables';
import type { AlertRow } from './tables';
import { publishAlerts } from './webhooks';

/** The engine publishes an opening itself, once the alert has its severity. */
const WEBHOOK_EVENTS: Partial<Record<AlertEventType, Parameters<typeof publishAlerts>[1]>> = {
  acknowledged: 'alert.acknowledged',
  assigned: 'alert.assigned',
  unassigned: 'alert.assigned',
  resolved: 'alert.resolved',
  withdrawn: 'alert.resolved',
};

export type AlertRef = Pick<AlertRow, 'id' | 'dealerId' | 'customerId'>;
type NewEvent = typeof alertEvents.$inferInsert;
export type EventDetails = Partial<Pick<NewEvent, 'at' | 'author' | 'names' | 'note' | 'until'>>;

export const eventOf = (
  { id, dealerId, customerId }: AlertRef,
  type: AlertEventType,
  at: Date,
  details?: EventDetails,
): NewEvent => ({ alertId: id, dealerId, customerId, type, at, names: [], ...details });

/** Puts an entry on each alert's timeline, and tells open tabs and webhooks. Every change to an alert calls this. */
export async function addToTimeline<Row extends AlertRef>(
  context: Context,
  changed: readonly Row[],
  type: AlertEventType,
  detailsOf?: (alert: Row) => EventDetails,
): Promise<void> {
  const { db, now } = context;
  await insertInBulk(
    db,
    alertEvents,
    changed.map((alert) => eventOf(alert, type, now, detailsOf?.(alert))),
  );
  await announceForCustomers(db, 'alerts', changed);
  const webhookEvent = WEBHOOK_EVENTS[type];
  if (webhookEvent) await publishAlerts(context, webhookEvent, changed);
}
