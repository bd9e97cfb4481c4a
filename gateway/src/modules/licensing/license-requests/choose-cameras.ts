import { daysBetween, takesLicense } from '@portal/shared-contracts/licenses';
import type { Context } from '../../../platform';
import { findCameras } from '../licenses/cameras';
import { planStep } from '../licenses/plan';
import type { Step } from '../licenses/plan';
import type { Product } from '../licenses/tables';
import type { RequestRow } from './tables';

const SOON_DAYS = 90;

/** Bare cameras, then renewals that are near, then cameras with another type, then early renewals. */
function urgency({ outcome, held, today, startsOn }: Step): number {
  if (held.every(({ license }) => license.endsOn < today)) return 0;
  if (outcome !== 'renew') return 2;
  return daysBetween(today, startsOn) <= SOON_DAYS ? 1 : 3;
}

/** A request names a quantity, so it goes to the cameras that need it most. There may be fewer. */
export async function chooseCameras(
  context: Context,
  { customerId, siteId, quantity }: Pick<RequestRow, 'customerId' | 'siteId' | 'quantity'>,
  product: Product,
): Promise<Step[]> {
  const cameras = await findCameras(context, {
    customer_id: customerId,
    site_id: siteId ?? undefined,
  });
  return cameras
    .map((camera) => planStep(camera, product, true))
    .filter(takesLicense)
    .sort((a, b) => urgency(a) - urgency(b) || a.startsOn.localeCompare(b.startsOn))
    .slice(0, quantity);
}
