import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { found, handleList, searchSources } from '../../../platform';
import type { Db, Feature, Router, Services } from '../../../platform';
import { dealers } from '../../identity';
import { chooseProvider, onPaymentEvent, reconcilers } from '../../payments';
import { addToCart, readCart, removeFromCart, saveRemarks, setQuantity, topUpCart } from './cart';
import { refillCart } from './checkout';
import { orderList, selectOrders } from './order-list';
import { openCheckout, recordOrder } from './place';
import { handleProducts } from './products';
import { reconcileOrders } from './reconcile';
import { handleOrderRefunds } from './refund';
import { repayOrder, sendRefund } from './repay';
import { orderSearch } from './search';
import { cancelOrder, closeCheckout, settleCheckout, settlePendingOrders } from './settle';
import { orders } from './tables';

const readOrder = async (db: Db, id: string) => found(await selectOrders(db, eq(orders.id, id)));

function handleCart(router: Router): void {
  router.handle('GET /cf/v1/dealer-management/cart', readCart);

  router.handle('PUT /cf/v1/dealer-management/cart', async (context) => {
    const { reference_number: referenceNumber, note } = context.body;
    await saveRemarks(context, { referenceNumber, note });
    return readCart(context);
  });

  router.handle('POST /cf/v1/dealer-management/cart/items', async (context) => {
    const { items, add } = context.body;
    await (add ? addToCart(context, items) : topUpCart(context, items));
    return readCart(context);
  });

  router.handle('PUT /cf/v1/dealer-management/cart/items/{sku}', async (context) => {
    await setQuantity(context, { ...context.params, ...context.body });
    return readCart(context);
  });

  router.handle('DELETE /cf/v1/dealer-management/cart/items/{sku}', async (context) => {
    await removeFromCart(context, context.params.sku);
    return readCart(context);
  });
}

function handleOrders(router: Router, services: Services): void {
  handleList(router, 'GET /cf/v1/dealer-management/orders', orderList);

  router.handle('GET /cf/v1/dealer-management/orders/{id}', ({ db, params }) =>
    readOrder(db, params.id),
  );

  router.handleInSteps('POST /cf/v1/dealer-management/orders', async (context) => {
    const provider = await chooseProvider(services);
    const order = await context.transaction((db) => recordOrder({ ...context, db }, provider));
    await openCheckout(services, order);
    return context.transaction((db) => readOrder(db, order.id));
  });

  router.handleInSteps(
    'POST /cf/v1/dealer-management/orders/{id}/payment',
    async ({ transaction, params: { id } }) => {
      const order = await transaction((db) => db.select().from(orders).where(eq(orders.id, id)));
      await openCheckout(services, found(order));
      return transaction((db) => readOrder(db, id));
    },
  );

  router.handle('POST /cf/v1/dealer-management/orders/{id}/cart', async (context) => {
    const { db, params } = context;
    await refillCart(
      context,
      found(await db.select().from(orders).where(eq(orders.id, params.id))),
    );
    return readCart(context);
  });

  router.handle('POST /cf/v1/dealer-management/orders/{id}/cancel', async (context) => {
    await cancelOrder(context, context.params.id);
    return readOrder(context.db, context.params.id);
  });

  router.handle('GET /platform/v1/orders', async ({ db, query }) => {
    const { id } = found(await db.select().from(dealers).where(eq(dealers.tppNumber, query.tpp)));
    return { results: await selectOrders(db, eq(orders.dealerId, id)).limit(MAX_PAGE_SIZE) };
  });

  handleOrderRefunds(router, services);
}

export const ordersFeature: Feature = {
  register() {
    searchSources.add(orderSearch);
    onPaymentEvent('checkout.changed', ({ checkoutId }, services) =>
      settleCheckout(services, checkoutId),
    );
    onPaymentEvent('payment.changed', ({ paymentId }, services) =>
      repayOrder(services, eq(orders.paymentId, paymentId)),
    );
    reconcilers.add(reconcileOrders);
  },

  routes(router, services) {
    handleProducts(router);
    handleCart(router);
    handleOrders(router, services);
  },
  jobs: [closeCheckout, sendRefund],
  tasks: [settlePendingOrders],
};
