import { passesGate } from '@portal/shared-contracts/access';
import { RENEWAL_WINDOW_DAYS, takesLicense } from '@portal/shared-contracts/licenses';
import type { RenewalLine } from '@portal/shared-contracts/licenses';
import { and, inArray } from 'drizzle-orm';
import { equals } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { devices } from '../../fleet';
import { topUpCart } from '../orders/cart';
import { carryOut } from './assign';
import { loadCameras } from './cameras';
import { catalogueOrder } from './catalogue';
import { daysFrom, endsWithin, isCameraInService, isCurrent } from './coverage';
import { planStep } from './plan';
import type { Step } from './plan';
import { availableTo, lockPoolAndAnnounce } from './stock';
import { latestLicenses, licenses, products } from './tables';
import type { Product } from './tables';

interface Selection {
  within_days?: number;
  customer_id?: string;
}

interface Renewal {
  product: Product;
  line: RenewalLine;
  fromPool: Step[];
}

/** Like for like, grace included. Where the pool is short, the earliest end is served first. */
export async function planRenewals(
  context: DealerContext,
  { within_days: days = RENEWAL_WINDOW_DAYS, customer_id }: Selection,
): Promise<Renewal[]> {
  const { db, now, actor } = context;
  const dueCameras = db
    .select({ id: latestLicenses.deviceId })
    .from(latestLicenses)
    .where(and(isCurrent(now), endsWithin(days, now)));
  const cameras = await loadCameras(
    context,
    and(
      isCameraInService,
      equals(devices.customerId, customer_id),
      inArray(devices.id, dueCameras),
    ),
  );

  const renewals: Renewal[] = [];
  for (const product of await db.select().from(products).orderBy(catalogueOrder)) {
    const steps = cameras
      .filter(({ held }) =>
        held.some(
          ({ license }) =>
            license.productId === product.id && license.expiresAt <= daysFrom(now, days + 1),
        ),
      )
      .map((camera) => planStep(camera, product, true))
      .filter(takesLicense)
      .sort((a, b) => a.startsOn.localeCompare(b.startsOn));
    if (steps.length === 0) continue;

    const fromPool = steps.slice(0, await db.$count(licenses, availableTo(context, product.id)));
    const { sku, type, years, onSale } = product;
    const counts = {
      due: steps.length,
      from_pool: fromPool.length,
      shortfall: steps.length - fromPool.length,
    };
    const to_cart = counts.shortfall > 0 && onSale && passesGate('licenseStore', actor);
    renewals.push({ product, fromPool, line: { sku, type, years, ...counts, to_cart } });
  }
  return renewals;
}

/** A repeat finds the renewed ones no longer due, and the cart already holding the rest. */
export async function renewExpiring(
  context: DealerContext,
  selection: Selection,
): Promise<Renewal[]> {
  await lockPoolAndAnnounce(context);
  const renewals = await planRenewals(context, selection);
  for (const { product, fromPool } of renewals) await carryOut(context, product, fromPool);

  const toBuy = renewals.flatMap(({ line }) =>
    line.to_cart ? { sku: line.sku, quantity: line.shortfall } : [],
  );
  if (toBuy.length > 0) await topUpCart(context, toBuy);
  return renewals;
}
