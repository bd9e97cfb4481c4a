// Coupons and products are made when they are first needed, so an unused one leaves nothing at Stripe.
// Each has an id of ours, which Stripe won't create twice, so they need no idempotency key.
import type Stripe from 'stripe';
import type { SignupRequest, SubscriptionChange } from '../billing';

const PRODUCT_ID = /^plan_([0-9a-f-]{36})_/;

export const planOfProduct = (productId: string | null | undefined): string | undefined =>
  PRODUCT_ID.exec(productId ?? '')?.[1];

async function createOrRename(
  create: Promise<unknown>,
  rename: () => Promise<unknown>,
): Promise<void> {
  try {
    await create;
  } catch (error) {
    if ((error as { code?: string }).code !== 'resource_already_exists') throw error;
    await rename();
  }
}

export function ensureCoupon(
  { coupons }: Stripe,
  { id, name, amount_off, percent_off, duration, months }: NonNullable<SignupRequest['coupon']>,
): Promise<void> {
  const discount = amount_off ? { amount_off, currency: 'usd' } : { percent_off: percent_off ?? 0 };
  return createOrRename(
    coupons.create({ id, name, duration, duration_in_months: months ?? undefined, ...discount }),
    () => coupons.update(id, { name }),
  );
}

/** Gives the product's id, which tells us an invoice's plan. Its name is on the invoice. */
export async function ensureProduct(
  { products }: Stripe,
  { id: planId, name, language }: NonNullable<SubscriptionChange['plan']>,
): Promise<string> {
  const id = `plan_${planId}_${language}`;
  await createOrRename(products.create({ id, name }), () => products.update(id, { name }));
  return id;
}
