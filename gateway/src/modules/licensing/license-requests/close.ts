import { passesGate } from '@portal/shared-contracts/access';
import { CLOSED_REQUEST_MESSAGES } from '@portal/shared-contracts/license-requests';
import { licenseName } from '@portal/shared-contracts/licenses';
import { and, eq, inArray } from 'drizzle-orm';
import {
  forbidden,
  found,
  recordActivity,
  refusal,
  Refusal,
  sendMail,
  translate,
} from '../../../platform';
import type { AuthoredContext, Db, DealerContext } from '../../../platform';
import { customers } from '../../customers';
import { carryOut } from '../licenses/assign';
import { mailUser } from '../../identity';
import type { Compose } from '../../identity';
import { availableTo, lockPoolAndAnnounce } from '../licenses/stock';
import { licenses, products } from '../licenses/tables';
import { holdCart, saveCart, topUpCart } from '../orders/cart';
import { planRequest } from './plan-request';
import { licenseRequests } from './tables';

const camerasGone = refusal({
  status: 409,
  code: 'too_few_cameras',
  wording: 'licensing:assign.cameras-gone',
});
const nothingToBuy = refusal({
  status: 409,
  code: 'nothing_to_renew',
  wording: 'licensing:renewals.nothing-to-renew',
});

export const loadRequest = async (db: Db, id: string) =>
  found(
    await db
      .select({ request: licenseRequests, product: products, customer: customers })
      .from(licenseRequests)
      .innerJoin(products, eq(products.id, licenseRequests.productId))
      .innerJoin(customers, eq(customers.id, licenseRequests.customerId))
      .where(eq(licenseRequests.id, id)),
  );
type Loaded = Awaited<ReturnType<typeof loadRequest>>;

/** Under the pool's lock, so that of two who act on one request the second finds it closed. */
async function takeValid(context: AuthoredContext, id: string): Promise<Loaded> {
  await lockPoolAndAnnounce(context);
  const loaded = await loadRequest(context.db, id);
  const { state } = loaded.request;
  if (state === 'valid') return loaded;
  throw new Refusal({
    status: 409,
    code: `request_${state}`,
    wording: CLOSED_REQUEST_MESSAGES[state],
  });
}

async function close(
  context: AuthoredContext,
  { request, product, customer }: Loaded,
  state: 'completed' | 'invalid',
  reason?: string,
): Promise<void> {
  const { id, quantity, requesterId, dealerId } = request;
  await context.db
    .update(licenseRequests)
    .set({ state, reason, closedAt: context.now })
    .where(eq(licenseRequests.id, id));
  await recordActivity(
    context,
    state === 'completed' ? 'license-request.fulfilled' : 'license-request.declined',
    { id, customerId: customer.id, name: `${quantity} × ${product.sku}` },
  );

  const compose: Compose = (language) => ({
    dealerId,
    subject: translate(`licensing:requests.closed-mail.${state}`, language),
    paragraphs: [
      `${customer.name} · ${quantity} × ${licenseName(product, language)}`,
      ...(reason ? [reason] : []),
    ],
  });
  const { email: to, lang: language } = customer;
  if (!requesterId)
    await sendMail(context, { to, language, isForCustomer: true, ...compose(language) });
  else if (!('userId' in context.actor) || context.actor.userId !== requesterId)
    await mailUser(context, requesterId, compose);
}

export async function fulfilRequest(context: AuthoredContext, id: string): Promise<void> {
  const loaded = await takeValid(context, id);
  const { request, product } = loaded;
  const { steps, needed } = await planRequest(context, request, product);
  if (steps.length < needed) throw camerasGone({ quantity: needed, cameras: steps.length });
  await carryOut(context, product, steps);
  await close(context, loaded, 'completed');
}

/** A request that can't be met any more stays valid, and never holds up a paid order. */
export async function fulfilRequestsOf(context: AuthoredContext, orderId: string): Promise<void> {
  const waiting = await context.db
    .select()
    .from(licenseRequests)
    .where(and(eq(licenseRequests.orderId, orderId), eq(licenseRequests.state, 'valid')))
    .orderBy(licenseRequests.createdAt);
  for (const { id } of waiting) {
    try {
      await context.db.transaction((db) => fulfilRequest({ ...context, db }, id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

export async function declineRequest(
  context: DealerContext,
  id: string,
  reason: string,
): Promise<void> {
  const loaded = await takeValid(context, id);
  const { actor } = context;
  if (!passesGate('purchases', actor) && actor.userId !== loaded.request.requesterId)
    throw forbidden();
  await close(context, loaded, 'invalid', reason);
}

/** Buys what the pool lacks for all of the cart's requests of this product, or all if it lacks none. */
export async function buyForRequest(context: DealerContext, id: string): Promise<void> {
  const { db } = context;
  const { request, product } = await takeValid(context, id);
  const requestIds = [...new Set([...(await holdCart(context)).requestIds, id])];
  const alike = await db
    .select()
    .from(licenseRequests)
    .where(
      and(
        inArray(licenseRequests.id, requestIds),
        eq(licenseRequests.productId, product.id),
        eq(licenseRequests.state, 'valid'),
      ),
    );
  let needed = 0;
  for (const other of alike) needed += (await planRequest(context, other, product)).needed;
  const lacking = needed - (await db.$count(licenses, availableTo(context, product.id)));
  const quantity = lacking > 0 ? lacking : (await planRequest(context, request, product)).needed;
  if (quantity === 0) throw nothingToBuy();

  await topUpCart(context, [{ sku: product.sku, quantity }]);
  await saveCart(context, { requestIds });
}
