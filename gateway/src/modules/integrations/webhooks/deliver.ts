import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Context, Job } from '../../../platform';
import { failureOf, retryTime } from '../delivery-failure';
import type { DeliveryFailure } from '../delivery-failure';
import { inTransaction } from '../in-transaction';
import { postSigned } from './signed-post';
import { switchOff, switchOffAsDead } from './switch-off';
import { webhookDeliveries, webhooks } from './tables';
import type { WebhookDeliveryRow, WebhookRow } from './tables';

const isADayAgo = (moment: Date | null, now: Date): boolean =>
  moment !== null && now.getTime() - moment.getTime() >= DAY_MS;

/** Each endpoint is a group, so a slow one holds up only its own events. */
export const queueWebhooks = (
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  queued: readonly Pick<WebhookDeliveryRow, 'id' | 'webhookId'>[],
  startAt?: Date,
): Promise<void> =>
  jobs.enqueueAll(
    db,
    deliverWebhook,
    queued.map(({ id, webhookId }) => ({ data: { id }, group: webhookId, startAt })),
  );

async function noteHealth(context: Context, webhook: WebhookRow, failed?: DeliveryFailure) {
  const { db, now } = context;
  const failingSince = failed ? (webhook.failingSince ?? now) : null;
  if (failingSince !== webhook.failingSince)
    await db.update(webhooks).set({ failingSince }).where(eq(webhooks.id, webhook.id));
}

/** Every failure is retried, since a receiver that refuses now may be corrected. Only 410 is final. */
async function record(
  context: Context,
  delivery: WebhookDeliveryRow,
  failed?: DeliveryFailure,
): Promise<void> {
  const { db, now } = context;
  const [webhook] = await db
    .select()
    .from(webhooks)
    .where(eq(webhooks.id, delivery.webhookId))
    .for('no key update');
  if (!webhook) return;

  const isGone = failed?.failure.reason === 'gone';
  const isOver = !failed || isGone || webhook.stoppedAs || isADayAgo(delivery.queuedAt, now);
  const nextAttemptAt = isOver ? null : retryTime(now, delivery.retries + 1, failed);
  const ending = failed ? 'failed' : 'delivered';
  await db
    .update(webhookDeliveries)
    .set({
      state: isOver ? ending : 'pending',
      attempts: delivery.attempts + 1,
      retries: delivery.retries + 1,
      failure: failed?.failure ?? null,
      attemptedAt: now,
      nextAttemptAt,
    })
    .where(eq(webhookDeliveries.id, delivery.id));
  if (nextAttemptAt) await queueWebhooks(context, [delivery], nextAttemptAt);

  await noteHealth(context, webhook, failed);
  if (failed && isOver && (isGone || isADayAgo(webhook.failingSince, now)))
    await switchOffAsDead(context, webhook, failed.failure);
  await announce(db, { topic: 'deliveries', dealerId: delivery.dealerId });
}

export const deliverWebhook: Job<{ id: string }> = {
  name: 'deliver-webhook',
  concurrency: 100,
  async run({ id }, services) {
    const now = services.clock();
    const [found] = await services.database.db
      .select({ delivery: webhookDeliveries, webhook: webhooks })
      .from(webhookDeliveries)
      .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
      .where(eq(webhookDeliveries.id, id));
    // A job may run twice. The second run finds the delivery over, or its retry queued.
    if (found?.delivery.state !== 'pending' || (found.delivery.nextAttemptAt ?? now) > now) return;

    const { delivery, webhook } = found;
    const { stoppedAs } = webhook;
    // It was switched off while this event's transaction was still open.
    if (stoppedAs)
      return void (await inTransaction(services, ({ db }) => switchOff(db, webhook.id, stoppedAs)));
    const failed = await failureOf(postSigned(services, webhook, delivery));
    await inTransaction(services, (context) => record(context, delivery, failed));
  },
};
