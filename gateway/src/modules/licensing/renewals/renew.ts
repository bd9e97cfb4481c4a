import { randomUUID } from 'node:crypto';
import { passesGate } from '@portal/shared-contracts/access';
import type { RenewalPeriod, RenewalPlan } from '@portal/shared-contracts/renewals';
import { and } from 'drizzle-orm';
import { hashToken, insertInBulk, isOneOf, notFound, refusal } from '../../../platform';
import type { DealerContext, RequestContext, Services } from '../../../platform';
import { customers } from '../../customers';
import { cameraCoverage } from '../licenses/tables';
import { chooseProvider, paymentMode } from '../../payments';
import { byCustomer } from '../licenses/cameras';
import { fingerprintOf } from '../licenses/plan';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { priceItem, totalOf } from '../orders/cart';
import { createOrder } from '../orders/place';
import { carryOutRenewals } from './carry-out';
import { endsIn } from './period';
import { planRenewals } from './plan';
import type { Renewal } from './plan';
import { orderRenewals } from './tables';

const stalePreview = refusal({
  status: 409,
  code: 'stale_preview',
  wording: 'licensing:renewals.stale-preview',
});
const nothingToRenew = refusal({
  status: 409,
  code: 'nothing_to_renew',
  wording: 'licensing:renewals.nothing-to-renew',
});

type Selection = RenewalPeriod & { customer_ids?: string[] };

function amountsByCustomer(renewals: Renewal[]): RenewalPlan['customers'] {
  const steps = renewals.flatMap(({ product, fromPool, short }) =>
    [...fromPool, ...short].map(({ customer }) => ({ customer, product })),
  );
  return [...byCustomer(steps)]
    .map(([id, own]) => {
      const cost = own.reduce((sum, { product }) => sum + product.partnerPrice, 0);
      const list_price = own.reduce((sum, { product }) => sum + product.msrp, 0);
      const name = own[0]?.customer.name ?? '';
      return { id, name, licenses: own.length, cost, list_price, margin: list_price - cost };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** In the renewals that this gives, `short` holds only what can be bought. */
export async function planForCustomers(
  context: DealerContext,
  { customer_ids: ids, ...period }: Selection,
): Promise<{ renewals: Renewal[]; preview: RenewalPlan }> {
  const { db, actor, config } = context;
  if (ids && (await db.$count(customers, isOneOf(customers.id, ids))) < new Set(ids).size)
    throw notFound();
  const plan = await planRenewals(
    context,
    and(endsIn(period, context), ids && isOneOf(cameraCoverage.customerId, ids)),
  );

  const canBuy = passesGate('licenseStore', actor) && paymentMode(config) !== 'off';
  const renewals = plan.renewals
    .map((renewal) => (canBuy && renewal.product.onSale ? renewal : { ...renewal, short: [] }))
    .filter(({ fromPool, short }) => fromPool.length + short.length > 0);
  const lines = renewals.map(({ product, fromPool, short }) => ({
    ...priceItem(product, short.length),
    from_pool: fromPool.length,
    to_buy: short.length,
  }));
  const steps = renewals.flatMap(({ fromPool, short }) => [...fromPool, ...short]);
  const preview = {
    customers: amountsByCustomer(renewals),
    lines,
    to_pay: totalOf(lines),
    on_order: plan.onOrder,
    left: plan.due - plan.onOrder - steps.length,
    fingerprint: hashToken(fingerprintOf(steps) + JSON.stringify(lines)),
  };
  return { renewals, preview };
}

export async function renewCustomers(
  context: RequestContext<'POST /cf/v1/dealer-management/customer_renewals'>,
  services: Services,
): Promise<{ renewed: number; order_id: string | null }> {
  const { db, actor, body } = context;
  await lockPoolAndAnnounce(context);
  const { renewals, preview } = await planForCustomers(context, body);
  if (renewals.length === 0) throw nothingToRenew();
  if (preview.fingerprint !== body.fingerprint) throw stalePreview();

  for (const { product, fromPool } of renewals) await carryOutRenewals(context, product, fromPool);
  const renewed = renewals.reduce((sum, { fromPool }) => sum + fromPool.length, 0);
  const toBuy = renewals.filter(({ short }) => short.length > 0);
  if (toBuy.length === 0) return { renewed, order_id: null };

  const order = await createOrder(context, await chooseProvider(services), {
    items: toBuy.map(({ product, short }) => priceItem(product, short.length)),
    referenceNumber: body.reference_number,
    note: '',
    idempotencyKey: randomUUID(),
    requestHash: body.fingerprint,
  });
  await insertInBulk(
    db,
    orderRenewals,
    toBuy
      .flatMap(({ short }) => short)
      .map(({ licenseId, device }) => ({
        orderId: order.id,
        licenseId,
        dealerId: actor.dealerId,
        deviceId: device.id,
      })),
  );
  return { renewed, order_id: order.id };
}
