import { takesLicense } from '@portal/shared-contracts/licenses';
import type { SQL } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { devices } from '../../fleet';
import { loadCameras } from '../licenses/cameras';
import { catalogueOrder } from '../licenses/catalogue';
import { planStep } from '../licenses/plan';
import type { Step } from '../licenses/plan';
import { availableTo } from '../licenses/stock';
import { licenses, products } from '../licenses/tables';
import type { Product } from '../licenses/tables';
import { dueLicenses } from './due';

export interface RenewalStep extends Step {
  /** The license that the renewal follows. */
  licenseId: string;
}

export interface Renewal {
  product: Product;
  fromPool: RenewalStep[];
  short: RenewalStep[];
}

/**
 * Like for like, grace included. Where the pool is short, the earliest end is served first. What an
 * unpaid order will renew is left out, so that nobody buys it twice.
 */
export async function planRenewals(
  context: AuthoredContext,
  condition: SQL | undefined,
): Promise<{ renewals: Renewal[]; due: number; onOrder: number }> {
  const { db } = context;
  const due = await db.select().from(dueLicenses(context, condition));
  const open = due.filter(({ isOnOrder }) => !isOnOrder);
  const openIds = new Set(open.map(({ id }) => id));
  const cameraIds = open.map(({ deviceId }) => deviceId);
  const cameras = await loadCameras(context, isOneOf(devices.id, cameraIds));

  const renewals: Renewal[] = [];
  for (const product of await db.select().from(products).orderBy(catalogueOrder)) {
    const steps = cameras
      .flatMap((camera) =>
        camera.held
          .filter(({ license }) => license.productId === product.id && openIds.has(license.id))
          .map(({ license }) => ({ ...planStep(camera, product, true), licenseId: license.id })),
      )
      .filter(takesLicense)
      .sort((a, b) => a.startsOn.localeCompare(b.startsOn));
    if (steps.length === 0) continue;

    const available = await db.$count(licenses, availableTo(context, product.id));
    renewals.push({ product, fromPool: steps.slice(0, available), short: steps.slice(available) });
  }
  return { renewals, due: due.length, onOrder: due.length - open.length };
}
