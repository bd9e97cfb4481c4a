import { randomUUID } from 'node:crypto';
import type { WebhookEvent, WebhookSubject } from '@portal/shared-contracts/integrations';
import { and, arrayContains } from 'drizzle-orm';
import { insertInBulk, isOneOf, unscoped } from '../../../platform';
import type { Context } from '../../../platform';
import { queueWebhooks } from './deliver';
import { SWITCHED_OFF } from './switch-off';
import { webhookDeliveries, webhooks } from './tables';
import type { WebhookRow } from './tables';

const RECORDS_AT_A_TIME = 1000;

interface Owned {
  id: string;
  dealerId: string;
}

type Subscriber = Pick<WebhookRow, 'id' | 'dealerId' | 'stoppedAs'>;

/** Reads the `data` of these records' events. It may leave out a record that mustn't be told of. */
type DescribeRecords<Type> = (context: Context, ids: string[], type: Type) => Promise<Owned[]>;

export const eventBody = (type: string, now: Date, data: object): string =>
  JSON.stringify({ type, timestamp: now, data });

async function store(
  context: Context,
  type: WebhookEvent,
  described: Owned[],
  subscribers: Subscriber[],
): Promise<void> {
  const { db, now } = context;
  const rows = described.flatMap(({ dealerId, ...data }) => {
    const event = { eventId: randomUUID(), dealerId, type, body: eventBody(type, now, data) };
    return subscribers
      .filter((subscriber) => subscriber.dealerId === dealerId)
      .map(({ id: webhookId, stoppedAs }) => ({
        ...event,
        id: randomUUID(),
        webhookId,
        // An endpoint that is off still collects its events, for a replay.
        state: stoppedAs ? ('failed' as const) : ('pending' as const),
        failure: stoppedAs && SWITCHED_OFF,
        createdAt: now,
        queuedAt: now,
      }));
  });
  await insertInBulk(db, webhookDeliveries, rows);
  await queueWebhooks(
    context,
    rows.filter(({ state }) => state === 'pending'),
  );
}

/**
 * Makes the function that publishes one subject's events. That stores an event for each record in
 * the caller's transaction, and costs one indexed query if no endpoint subscribes.
 */
export function webhookPublisher<Subject extends WebhookSubject>(
  describe: DescribeRecords<Extract<WebhookEvent, `${Subject}.${string}`>>,
) {
  return async (
    context: Context,
    type: Extract<WebhookEvent, `${Subject}.${string}`>,
    records: readonly Owned[],
  ): Promise<void> => {
    if (records.length === 0) return;
    const { db } = context;
    const dealerIds = [...new Set(records.map(({ dealerId }) => dealerId))];
    // The lock keeps an endpoint from being deleted under this transaction, which would fail it.
    const subscribers = await db
      .select({ id: webhooks.id, dealerId: webhooks.dealerId, stoppedAs: webhooks.stoppedAs })
      .from(webhooks)
      .where(and(isOneOf(webhooks.dealerId, dealerIds), arrayContains(webhooks.events, [type])))
      .for('key share');
    if (subscribers.length === 0) return;

    const ids = records.map(({ id }) => id);
    // A customer whom a technician has just added is still outside that technician's scope.
    await unscoped(db, async () => {
      for (let start = 0; start < ids.length; start += RECORDS_AT_A_TIME) {
        const batch = ids.slice(start, start + RECORDS_AT_A_TIME);
        await store(context, type, await describe(context, batch, type), subscribers);
      }
    });
  };
}
