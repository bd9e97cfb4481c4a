import { licenseName } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { orderTotalProblem } from '@portal/shared-contracts/rules';
import { and, eq, isNull, sql } from 'drizzle-orm';
import {
  hashToken,
  isDatabaseAway,
  only,
  recordActivity,
  refusal,
  translate,
} from '../../../platform';
import type { Config, DealerContext, RequestContext, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import type { CheckoutRequest, PaymentProvider } from '../../payments';
import { findProductOnSale } from '../licenses/catalogue';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { priceItem, totalOf } from './cart';
import type { Wanted } from './cart';
import { emptyCartOf, takeOverRequests } from './checkout';
import { orders } from './tables';
import type { OrderItem, OrderRow } from './tables';
import { publishOrders } from './webhooks';

const IDEMPOTENCY_KEY = /^[\x20-\x7e]{1,255}$/;

const keyMissing = refusal({
  status: 400,
  code: 'idempotency_key_required',
  wording: 'licensing:orders.idempotency-key-missing',
});
const keyReused = refusal({
  status: 409,
  code: 'idempotency_key_reused',
  wording: 'licensing:orders.idempotency-key-reused',
});
const tooMuch = refusal({
  status: 400,
  code: 'amount_too_large',
  wording: 'license.amount-too-large',
});
const providerDown = refusal({
  status: 502,
  code: 'provider_unavailable',
  wording: 'licensing:orders.provider-down',
});

/** One line for each product, in one order, so that equal orders compare equal. */
function tidy(items: Wanted[]): Wanted[] {
  const totals = new Map<string, number>();
  for (const { sku, quantity } of items) totals.set(sku, (totals.get(sku) ?? 0) + quantity);
  return [...totals]
    .map(([sku, quantity]) => ({ sku, quantity }))
    .sort((a, b) => a.sku.localeCompare(b.sku));
}

export const nextOrderNumber = sql<string>`'KO-' || nextval('order_numbers')`;

/** Stores a pending order, under the pool's lock. */
export async function createOrder(
  context: DealerContext,
  provider: PaymentProvider,
  contents: Pick<OrderRow, 'items' | 'referenceNumber' | 'note' | 'idempotencyKey' | 'requestHash'>,
): Promise<OrderRow> {
  const { db, now, actor, language } = context;
  const total = totalOf(contents.items);
  if (orderTotalProblem(total)) throw tooMuch();

  const order = only(
    await db
      .insert(orders)
      .values({
        ...contents,
        dealerId: actor.dealerId,
        number: nextOrderNumber,
        state: 'pending',
        total,
        userId: actor.userId,
        placedBy: actor.name,
        lang: language,
        provider: provider.name,
        isTest: provider.isTest,
        createdAt: now,
      })
      .returning(),
  );
  await recordActivity(context, 'order.placed', { id: order.id, name: order.number });
  await publishOrders(context, 'order.created', [order]);
  return order;
}

/** Records a pending order, or finds the one that this key made before. */
export async function recordOrder(
  context: RequestContext<'POST /cf/v1/dealer-management/orders'>,
  provider: PaymentProvider,
): Promise<OrderRow> {
  const { db, body, request } = context;
  const idempotencyKey = String(request.headers['idempotency-key'] ?? '');
  if (!IDEMPOTENCY_KEY.test(idempotencyKey)) throw keyMissing();
  const wanted = tidy(body.items);
  const requestHash = hashToken(JSON.stringify([wanted, body.reference_number, body.note]));

  await lockPoolAndAnnounce(context);
  const [earlier] = await db.select().from(orders).where(eq(orders.idempotencyKey, idempotencyKey));
  if (earlier && earlier.requestHash !== requestHash) throw keyReused({ number: earlier.number });
  if (earlier) return earlier;

  const items: OrderItem[] = [];
  for (const { sku, quantity } of wanted)
    items.push(priceItem(await findProductOnSale(db, sku), quantity));
  const order = await createOrder(context, provider, {
    items,
    referenceNumber: body.reference_number,
    note: body.note,
    idempotencyKey,
    requestHash,
  });
  await takeOverRequests(context, order);
  return order;
}

/** Made from the order alone, because a provider accepts a repeated key only with the same request. */
const checkoutFor = ({ id, number, items, lang }: OrderRow, config: Config): CheckoutRequest => ({
  key: `order-${id}`,
  title: translate('licensing:orders.checkout-title', lang, { number }),
  lines: items.map((item) => ({
    name: licenseName(item, lang),
    quantity: item.quantity,
    unitPrice: item.unit_price,
  })),
  language: lang,
  returnUrl: config.PUBLIC_URL + licenseLinks.order(id),
});

/** Gives a pending order its payment page, unless it has one. */
export async function openCheckout(services: Services, order: OrderRow): Promise<void> {
  if (order.state !== 'pending' || order.checkoutId) return;
  const { checkouts } = await chooseProvider(services);
  const { id, url } = await checkouts
    .open(checkoutFor(order, services.config))
    .catch((err: unknown) => {
      if (isDatabaseAway(err)) throw err;
      services.log.error({ err, order: order.number }, "couldn't open a checkout");
      throw providerDown({ number: order.number });
    });
  await services.database.db.transaction(async (db) => {
    await db
      .update(orders)
      .set({ checkoutId: id, paymentUrl: url })
      .where(and(eq(orders.id, order.id), isNull(orders.checkoutId)));
    await emptyCartOf(db, order);
  });
}
