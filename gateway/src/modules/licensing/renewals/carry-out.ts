import { and, arrayOverlaps, eq, sql } from 'drizzle-orm';
import type { AuthoredContext } from '../../../platform';
import { planRequest } from '../license-requests/plan-request';
import { fulfilRequest } from '../license-requests/close';
import { licenseRequests } from '../license-requests/tables';
import { carryOut } from '../licenses/assign';
import type { Product } from '../licenses/tables';
import type { RenewalStep } from './plan';

/** Renews from the locked pool, and completes the quoted requests that this leaves nothing to do for. */
export async function carryOutRenewals(
  context: AuthoredContext,
  product: Product,
  steps: RenewalStep[],
): Promise<void> {
  if (steps.length === 0) return;
  await carryOut(context, product, steps);

  const renewed = sql`${`{${steps.map(({ licenseId }) => licenseId).join()}}`}::uuid[]`;
  const requests = await context.db
    .select()
    .from(licenseRequests)
    .where(
      and(
        eq(licenseRequests.dealerId, context.actor.dealerId),
        eq(licenseRequests.state, 'valid'),
        arrayOverlaps(licenseRequests.renews, renewed),
      ),
    );
  for (const request of requests) {
    const { needed } = await planRequest(context, request, product);
    if (needed === 0) await fulfilRequest(context, request.id);
  }
}
