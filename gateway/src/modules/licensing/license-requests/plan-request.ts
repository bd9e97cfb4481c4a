import { daysBetween, takesLicense } from '@portal/shared-contracts/licenses';
import { isOneOf } from '../../../platform';
import type { Context } from '../../../platform';
import { findCameras } from '../licenses/cameras';
import { planStep } from '../licenses/plan';
import type { Step } from '../licenses/plan';
import { latestLicenses } from '../licenses/tables';
import type { Product } from '../licenses/tables';
import type { RequestRow } from './tables';

const SOON_DAYS = 90;

/** Bare cameras, then renewals that are near, then cameras with another type, then early renewals. */
function urgency({ outcome, held, today, startsOn }: Step): number {
  if (held.every(({ license }) => license.endsOn < today)) return 0;
  if (outcome !== 'renew') return 2;
  return daysBetween(today, startsOn) <= SOON_DAYS ? 1 : 3;
}

type Wanted = Pick<RequestRow, 'customerId' | 'siteId' | 'quantity'> &
  Partial<Pick<RequestRow, 'quoteId' | 'renews'>>;

/** A quote's line either renews particular licenses, or is for cameras that lack the type. */
async function meantBy(
  { db }: Context,
  { quoteId, renews }: Wanted,
): Promise<(step: Step) => boolean> {
  if (!renews) return ({ outcome }) => !quoteId || outcome !== 'renew';
  // Also those whose grace has ended since: their cameras get a new term.
  const unrenewed = await db
    .select()
    .from(latestLicenses)
    .where(isOneOf(latestLicenses.id, renews));
  const cameraIds = new Set(unrenewed.map(({ deviceId }) => deviceId));
  return ({ device }) => cameraIds.has(device.id);
}

/**
 * A request names a quantity, so it goes to the cameras that need it most. There may be fewer than
 * it needs. A quoted renewal needs only as many licenses as are still to be renewed.
 */
export async function planRequest(
  context: Context,
  request: Wanted,
  product: Product,
): Promise<{ steps: Step[]; needed: number }> {
  const { customerId, siteId, quantity, renews } = request;
  const cameras = await findCameras(context, {
    customer_id: customerId,
    site_id: siteId ?? undefined,
  });
  const steps = cameras
    .map((camera) => planStep(camera, product, true))
    .filter(takesLicense)
    .filter(await meantBy(context, request))
    .sort((a, b) => urgency(a) - urgency(b) || a.startsOn.localeCompare(b.startsOn))
    .slice(0, quantity);
  return { steps, needed: renews ? steps.length : quantity };
}
