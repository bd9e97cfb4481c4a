// Renewing without prices, which a technician can do too. A shortfall goes to the buyer's cart.
import { passesGate } from '@portal/shared-contracts/access';
import { RENEWAL_WINDOW_DAYS } from '@portal/shared-contracts/licenses';
import type { RenewalLine } from '@portal/shared-contracts/licenses';
import { and } from 'drizzle-orm';
import { equals } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { cameraCoverage } from '../licenses/tables';
import { daysFrom } from '../licenses/coverage';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { topUpCart } from '../orders/cart';
import { carryOutRenewals } from './carry-out';
import { expiresBy } from './due';
import { planRenewals } from './plan';
import type { Renewal } from './plan';

interface Selection {
  within_days?: number;
  customer_id?: string;
}

export async function planExpiring(
  context: DealerContext,
  { within_days: days = RENEWAL_WINDOW_DAYS, customer_id }: Selection,
): Promise<{ renewals: Renewal[]; lines: RenewalLine[] }> {
  const { renewals } = await planRenewals(
    context,
    and(expiresBy(daysFrom(context.now, days + 1)), equals(cameraCoverage.customerId, customer_id)),
  );
  const lines = renewals.map(({ product: { sku, type, years, onSale }, fromPool, short }) => ({
    sku,
    type,
    years,
    due: fromPool.length + short.length,
    from_pool: fromPool.length,
    shortfall: short.length,
    to_cart: short.length > 0 && onSale && passesGate('licenseStore', context.actor),
  }));
  return { renewals, lines };
}

/** A repeat finds the renewed ones no longer due, and the cart already holding the rest. */
export async function renewExpiring(
  context: DealerContext,
  selection: Selection,
): Promise<RenewalLine[]> {
  await lockPoolAndAnnounce(context);
  const { renewals, lines } = await planExpiring(context, selection);
  for (const { product, fromPool } of renewals) await carryOutRenewals(context, product, fromPool);

  const toBuy = lines.flatMap(({ to_cart, sku, shortfall }) =>
    to_cart ? { sku, quantity: shortfall } : [],
  );
  if (toBuy.length > 0) await topUpCart(context, toBuy);
  return lines;
}
