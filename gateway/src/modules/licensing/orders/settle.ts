import { licenseName } from '@portal/shared-contracts/licenses';
import type { OrderRenewals } from '@portal/shared-contracts/renewals';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { dollars, found, recordActivity, refusal, translate } from '../../../platform';
import type { AuthoredContext, DealerContext, Job, Services, Task } from '../../../platform';
import { CHECKOUT_LIFETIME_MS, chooseProvider, paymentMode } from '../../payments';
import type { CheckoutStatus } from '../../payments';
import { fulfilRequestsOf } from '../license-requests/close';
import { mailUser } from '../../identity';
import type { Compose } from '../../identity';
import { addToPool, lockPoolAndAnnounce } from '../licenses/stock';
import { readOrderRenewals, renewOrdered } from '../renewals/ordered';
import { detachCartFrom } from './checkout';
import { orders } from './tables';
import type { OrderRow } from './tables';
import { publishOrders } from './webhooks';

const notPending = refusal({
  status: 409,
  code: 'order_not_pending',
  wording: 'licensing:orders.not-pending',
});

const confirmation =
  ({ id, number, items, total }: OrderRow, { ordered, renewed }: OrderRenewals): Compose =>
  (language) => ({
    subject: translate('licensing:orders.confirmation-mail.subject', language, {
      number,
    }),
    paragraphs: [
      translate(
        ordered > 0
          ? 'licensing:orders.confirmation-mail.renewed'
          : 'licensing:orders.confirmation-mail.text',
        language,
        {
          total: dollars(total, language),
          ordered,
          renewed,
        },
      ),
    ],
    list: items.map((item) => `${item.quantity} × ${licenseName(item, language)}`),
    action: {
      label: translate('licensing:orders.confirmation-mail.button', language),
      path: licenseLinks.order(id),
    },
  });

async function changeState(
  context: AuthoredContext,
  order: OrderRow,
  changes: Partial<OrderRow> & { state: 'completed' | 'failed' | 'cancelled' },
): Promise<void> {
  const { id, number } = order;
  await context.db.update(orders).set(changes).where(eq(orders.id, id));
  await detachCartFrom(context.db, order);
  await recordActivity(context, `order.${changes.state}`, { id, name: number });
  await publishOrders(context, `order.${changes.state}`, [order]);
}

/** `paidAt` is set together with the licenses, which is why they arrive exactly once. */
async function apply(
  context: AuthoredContext,
  orderId: string,
  status: CheckoutStatus,
): Promise<void> {
  await lockPoolAndAnnounce(context);
  const order = found(await context.db.select().from(orders).where(eq(orders.id, orderId)));
  if (order.paidAt) return;

  if (status.state === 'paid') {
    const { paymentId } = status;
    await changeState(context, order, { state: 'completed', paidAt: context.now, paymentId });
    for (const { productId, quantity } of order.items)
      await addToPool(context, { productId, quantity, orderId });
    await renewOrdered(context, orderId);
    await fulfilRequestsOf(context, orderId);
    const renewals = await readOrderRenewals(context.db, orderId);
    await mailUser(context, order.userId, confirmation(order, renewals));
  } else if (order.state === 'pending') {
    await changeState(context, order, {
      state: status.state === 'failed' ? 'failed' : 'cancelled',
    });
  }
}

async function settle(services: Services, order: OrderRow): Promise<void> {
  const { database, config, jobs, clock } = services;
  const { checkouts } = await chooseProvider(services);
  const isOld = clock().getTime() - order.createdAt.getTime() >= CHECKOUT_LIFETIME_MS;
  const status: CheckoutStatus = order.checkoutId
    ? await checkouts.read(order.checkoutId)
    : { state: isOld ? 'expired' : 'open' };
  if (status.state === 'open') return;

  const actor = { kind: 'system', dealerId: order.dealerId } as const;
  await database.db.transaction((db) =>
    apply({ db, config, jobs, actor, now: clock() }, order.id, status),
  );
}

/** Makes the order agree with the provider. A checkout that is no order's is ignored. */
export async function settleCheckout(services: Services, checkoutId: string): Promise<void> {
  const { db } = services.database;
  const [order] = await db.select().from(orders).where(eq(orders.checkoutId, checkoutId));
  if (order) await settle(services, order);
}

export const closeCheckout: Job<{ checkoutId: string }> = {
  name: 'close-checkout',
  async run({ checkoutId }, services) {
    await (await chooseProvider(services)).checkouts.expire(checkoutId);
    // The payer may have been quicker.
    await settleCheckout(services, checkoutId);
  },
};

export async function cancelOrder(context: DealerContext, orderId: string): Promise<void> {
  const { db, jobs } = context;
  await lockPoolAndAnnounce(context);
  const order = found(await db.select().from(orders).where(eq(orders.id, orderId)));
  if (order.state === 'cancelled') return;
  if (order.state !== 'pending') throw notPending();
  await changeState(context, order, { state: 'cancelled' });
  if (order.checkoutId) await jobs.enqueue(db, closeCheckout, { checkoutId: order.checkoutId });
}

/** Catches a payment whose news never arrived, and ends abandoned orders. */
export const settlePendingOrders: Task = {
  name: 'settle-pending-orders',
  everyMs: 5 * MINUTE_MS,
  async run(services) {
    if (paymentMode(services.config) === 'off') return;
    const { name } = await chooseProvider(services);
    const pending = await services.database.db
      .select()
      .from(orders)
      .where(and(eq(orders.state, 'pending'), eq(orders.provider, name)));
    for (const order of pending) {
      await settle(services, order).catch((err: unknown) =>
        services.log.warn({ err, order: order.number }, "couldn't settle an order"),
      );
    }
  },
};
