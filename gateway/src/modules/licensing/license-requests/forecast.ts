import { and, eq, inArray } from 'drizzle-orm';
import type { AuthoredContext } from '../../../platform';
import { availableTo } from '../licenses/stock';
import { licenses, products } from '../licenses/tables';
import { planRequest } from './plan-request';
import { licenseRequests } from './tables';

/** Which open requests a purchase would fulfil as things stand, oldest first as its payment does. */
export async function forecastRequests(
  context: AuthoredContext,
  requestIds: string[],
  purchase: { sku: string; quantity: number }[],
): Promise<{ met: string[]; unmet: string[] }> {
  const { db } = context;
  const open = await db
    .select({ request: licenseRequests, product: products })
    .from(licenseRequests)
    .innerJoin(products, eq(products.id, licenseRequests.productId))
    .where(and(inArray(licenseRequests.id, requestIds), eq(licenseRequests.state, 'valid')))
    .orderBy(licenseRequests.createdAt);

  // What is left of the purchase. It falls below zero as requests draw on the pool too.
  const left = new Map(purchase.map(({ sku, quantity }) => [sku, quantity]));
  const met: string[] = [];
  const unmet: string[] = [];
  for (const { request, product } of open) {
    const { steps, needed } = await planRequest(context, request, product);
    const balance = (left.get(product.sku) ?? 0) - needed;
    const inPool = await db.$count(licenses, availableTo(context, product.id));
    if (balance + inPool >= 0 && steps.length === needed) {
      left.set(product.sku, balance);
      met.push(request.id);
    } else unmet.push(request.id);
  }
  return { met, unmet };
}
