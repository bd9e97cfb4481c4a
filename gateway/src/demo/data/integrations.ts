import type { ChannelKind, Failure, WebhookEvent } from '@portal/shared-contracts/integrations';
import { desc, eq } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { publishCustomers } from '../../modules/customers/webhooks';
import { storedDestination } from '../../modules/integrations/channels/destinations';
import { channels } from '../../modules/integrations/channels/tables';
import { smsNumbers } from '../../modules/integrations/contact-methods/tables';
import { testMessage } from '../../modules/integrations/messages/send-test';
import { deliveries } from '../../modules/integrations/messages/tables';
import { newSecret } from '../../modules/integrations/webhooks/signed-post';
import { webhookDeliveries, webhooks } from '../../modules/integrations/webhooks/tables';
import { publishOrders } from '../../modules/licensing/orders/webhooks';
import { orders } from '../../modules/licensing/orders/tables';
import { demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';

// Every address is under `.example`, so whatever goes there lands in the outbox.

type Dealer = typeof MAIN_DEALER;

const CHANNELS: [Dealer, name: string, ChannelKind, destination: string][] = [
  [MAIN_DEALER, '#alerts', 'slack', 'https://hooks.slack.example/services/T0/B0/demo'],
  [MAIN_DEALER, 'Service desk', 'teams', 'https://workflows.teams.example/demo'],
  [MAIN_DEALER, 'Night pager', 'pagerduty', 'demo'.repeat(8)],
  [MAIN_DEALER, 'Ticket system', 'mail', 'tickets@helpdesk.example'],
  [OTHER_DEALER, 'Office inbox', 'mail', 'office@inbox.example'],
];

export const demoChannels: DemoStep = {
  name: 'channels',
  async run({ db, config, daysAgo }) {
    for (const [dealer, label, kind, destination] of CHANNELS) {
      const [id, name, createdAt] = [demoId(`channel ${label}`), `${label} (demo)`, daysAgo(9)];
      const shared = { dealerId: dealer.id, kind, createdAt };
      const stored = await storedDestination(config, kind, destination);
      await db.insert(channels).values({ ...shared, ...stored, id, name, language: 'en-US' });
      await db.insert(deliveries).values({
        ...shared,
        targetId: id,
        recipientName: name,
        message: testMessage('The demo', 'en-US'),
        state: 'delivered',
        attempts: 1,
        attemptedAt: createdAt,
      });
    }
    await db
      .insert(smsNumbers)
      .values({ userId: demoUserId('tech'), dealerId: MAIN_DEALER.id, number: '+14155550142' })
      .onConflictDoNothing();
  },
};

interface Endpoint {
  dealer: Dealer;
  host: string;
  description: string;
  events: WebhookEvent[];
  /** Why it was switched off, if it was. */
  failure?: Failure;
}

const ENDPOINTS: Endpoint[] = [
  {
    dealer: MAIN_DEALER,
    host: 'books.example',
    description: 'Bookkeeping (demo)',
    events: ['order.completed', 'order.refunded', 'customer.activated'],
  },
  {
    dealer: MAIN_DEALER,
    host: 'old-crm.example',
    description: 'Former CRM (demo)',
    events: ['customer.activated'],
    failure: { reason: 'receiver_error', detail: 'HTTP 503 Service Unavailable' },
  },
  {
    dealer: OTHER_DEALER,
    host: 'crm.example',
    description: 'CRM (demo)',
    events: ['customer.activated'],
  },
];

/** Publishes events about the demo's own records, one a day. */
async function publishPast(context: DemoContext, { id: dealerId }: Dealer): Promise<void> {
  const { db, daysAgo } = context;
  const theirCustomers = await db.select().from(customers).where(eq(customers.dealerId, dealerId));
  const theirOrders = await db
    .select()
    .from(orders)
    .where(eq(orders.dealerId, dealerId))
    .orderBy(desc(orders.createdAt));
  const active = theirCustomers.filter(({ stage }) => stage === 'complete').slice(0, 4);
  const paid = theirOrders.filter(({ state }) => state === 'completed').slice(0, 3);
  for (const [index, customer] of active.entries())
    await publishCustomers({ ...context, now: daysAgo(index + 3) }, 'customer.activated', [
      customer,
    ]);
  for (const [index, order] of paid.entries())
    await publishOrders({ ...context, now: daysAgo(2 * index + 0.4) }, 'order.completed', [order]);
}

export const demoWebhooks: DemoStep = {
  name: 'webhooks',
  async run(context) {
    const { db, config, daysAgo } = context;
    // They start switched off, so that the past events queue no jobs.
    for (const { dealer, host, description, events, failure } of ENDPOINTS)
      await db.insert(webhooks).values({
        id: demoId(host),
        dealerId: dealer.id,
        url: `https://${host}/hooks/kestrel`,
        description,
        events,
        sealedSecret: (await newSecret(config)).sealedSecret,
        stoppedAs: 'dead',
        failingSince: failure && daysAgo(6),
        createdAt: daysAgo(failure ? 20 : 45),
      });
    for (const dealer of [MAIN_DEALER, OTHER_DEALER]) await publishPast(context, dealer);

    for (const { host, failure } of ENDPOINTS) {
      const outcome = failure
        ? { failure, attempts: 16 }
        : { state: 'delivered' as const, failure: null, attempts: 1 };
      await db
        .update(webhookDeliveries)
        .set({ ...outcome, attemptedAt: webhookDeliveries.createdAt })
        .where(eq(webhookDeliveries.webhookId, demoId(host)));
      if (!failure)
        await db
          .update(webhooks)
          .set({ stoppedAs: null })
          .where(eq(webhooks.id, demoId(host)));
    }
  },
};
