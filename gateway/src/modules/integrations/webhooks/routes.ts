import { randomUUID } from 'node:crypto';
import { WEBHOOK_TEST_EVENT } from '@portal/shared-contracts/integrations';
import { and, eq, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found, handleList, refusal, sealedColumns } from '../../../platform';
import type { DealerContext, Feature, Services, StepsContext } from '../../../platform';
import { failureOf } from '../delivery-failure';
import { testRateLimit } from '../messages/send-test';
import { pruneWebhookLog } from '../prune';
import { deliverWebhook, queueWebhooks } from './deliver';
import {
  addWebhook,
  changeWebhook,
  deleteWebhook,
  findWebhook,
  lockWebhook,
  noteChange,
  replaceSecret,
} from './endpoints';
import { deliveryList, describeWebhook, webhookList } from './lists';
import { eventBody } from './publish';
import { postSigned } from './signed-post';
import { webhookDeliveries, webhooks } from './tables';

const WEBHOOKS = '/cf/v1/dealer-management/webhooks';
const DELIVERIES = '/cf/v1/dealer-management/webhook_deliveries';

const isOff = refusal({
  status: 409,
  code: 'switched_off',
  wording: 'integrations:webhooks.is-off',
});

/** Gives how many of the endpoint's deliveries were queued again. */
async function replay(context: DealerContext, webhookId: string, which?: SQL): Promise<number> {
  const { db, now } = context;
  const webhook = await lockWebhook(db, webhookId);
  if (webhook.stoppedAs) throw isOff();
  const replayed = await db
    .update(webhookDeliveries)
    .set({ state: 'pending', queuedAt: now, retries: 0, nextAttemptAt: null })
    .where(and(eq(webhookDeliveries.webhookId, webhookId), which))
    .returning({ id: webhookDeliveries.id, webhookId: webhookDeliveries.webhookId });
  await queueWebhooks(context, replayed);
  if (replayed.length > 0) await noteChange(context, 'replayed', webhook);
  return replayed.length;
}

/** One attempt, also to an endpoint that is off. It is logged, and doesn't count against the endpoint. */
async function sendTest(
  services: Services,
  { params, now, transaction }: StepsContext<`POST ${typeof WEBHOOKS}/{id}/test`>,
) {
  const webhook = await transaction((db) => findWebhook(db, params.id));
  const type = WEBHOOK_TEST_EVENT;
  const event = { eventId: randomUUID(), type, body: eventBody(type, now, { id: webhook.id }) };
  const failure = (await failureOf(postSigned(services, webhook, event)))?.failure ?? null;
  await transaction(async (db) => {
    const { id: webhookId, dealerId } = await lockWebhook(db, webhook.id);
    await db.insert(webhookDeliveries).values({
      ...event,
      id: randomUUID(),
      dealerId,
      webhookId,
      state: failure ? 'failed' : 'delivered',
      attempts: 1,
      failure,
      createdAt: now,
      queuedAt: now,
      attemptedAt: now,
    });
  });
  return { failure };
}

export const webhooksFeature: Feature = {
  register: () => sealedColumns.add(webhooks.sealedSecret, webhooks.sealedOldSecret),
  jobs: [deliverWebhook],
  tasks: [pruneWebhookLog],

  routes(router, services) {
    handleList(router, `GET ${WEBHOOKS}`, webhookList);
    router.handle(`GET ${WEBHOOKS}/{id}`, async ({ db, now, params }) =>
      describeWebhook(await findWebhook(db, params.id), now),
    );
    router.handle(`POST ${WEBHOOKS}`, addWebhook);
    router.handle(`PATCH ${WEBHOOKS}/{id}`, changeWebhook);
    router.handle(`DELETE ${WEBHOOKS}/{id}`, deleteWebhook);
    router.handle(`POST ${WEBHOOKS}/{id}/secret`, replaceSecret);
    router.handleInSteps(
      `POST ${WEBHOOKS}/{id}/test`,
      (context) => sendTest(services, context),
      testRateLimit(services),
    );

    router.handle(`POST ${WEBHOOKS}/{id}/replay`, async (context) => {
      const { state, type } = webhookDeliveries;
      const isFailedEvent = and(eq(state, 'failed'), ne(type, WEBHOOK_TEST_EVENT));
      return { replayed: await replay(context, context.params.id, isFailedEvent) };
    });

    handleList(router, `GET ${DELIVERIES}`, deliveryList);
    router.handle(`POST ${DELIVERIES}/{id}/replay`, async (context) => {
      const isIt = eq(webhookDeliveries.id, context.params.id);
      const { webhookId } = found(await context.db.select().from(webhookDeliveries).where(isIt));
      await replay(context, webhookId, isIt);
      return {};
    });
  },
};
