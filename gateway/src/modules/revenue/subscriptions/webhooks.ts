import type { ActivityAction } from '@portal/shared-contracts/activity';
import { eq } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import { customers } from '../../customers';
import { webhookPublisher } from '../../integrations';
import { subscriptions } from '../tables';

export const publishSubscriptions = webhookPublisher<'subscription'>(({ db }, ids) =>
  db
    .select({
      id: subscriptions.id,
      dealerId: subscriptions.dealerId,
      status: subscriptions.status,
      plan_id: subscriptions.planId,
      price: subscriptions.price,
      cameras: subscriptions.cameras,
      next_cameras: subscriptions.nextCameras,
      is_ending: subscriptions.isEnding,
      period_end: subscriptions.periodEnd,
      customer: { id: customers.id, name: customers.name },
    })
    .from(subscriptions)
    .innerJoin(customers, eq(customers.id, subscriptions.customerId))
    .where(isOneOf(subscriptions.id, ids)),
);

export const EVENT_OF_ACTION: Partial<
  Record<ActivityAction, Parameters<typeof publishSubscriptions>[1]>
> = {
  'subscription.offered': 'subscription.offered',
  'subscription.started': 'subscription.started',
  'subscription.cameras-changed': 'subscription.updated',
  'subscription.plan-accepted': 'subscription.updated',
  'subscription.resumed': 'subscription.updated',
  'subscription.payment-failed': 'subscription.payment_failed',
  'subscription.withdrawn': 'subscription.cancelled',
  'subscription.cancelled': 'subscription.cancelled',
  'subscription.ended': 'subscription.ended',
};
