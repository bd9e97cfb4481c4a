import { shareOf } from '../rules';
import { splitRevenue } from './split';
import type { RevenueSplit } from './split';
import { MAX_SUBSCRIBED_CAMERAS } from './states';
import type { CodeDuration } from './states';

/** Cents off each invoice, or a percentage with at most two decimals. */
export interface Discount {
  amount_off?: number | null;
  percent_off?: number | null;
}

export interface Coupon extends Discount {
  duration: CodeDuration;
  months?: number | null;
}

export interface Pricing {
  price: number;
  platform_rate_bps: number;
}

export const isCodeName = (name: string): boolean => /^[A-Z0-9][A-Z0-9-]{2,23}$/i.test(name);

/** `save10` and `SAVE10` are one code, also when a Chinese keyboard types it full-width. */
export const normalizeCode = (name: string): string => name.normalize('NFKC').trim().toUpperCase();

/** Never more than the amount itself, which a fixed discount can outgrow when cameras are dropped. */
export function discountOn(gross: number, { amount_off, percent_off }: Discount = {}): number {
  return Math.min(amount_off ?? shareOf(gross, Math.round((percent_off ?? 0) * 100)), gross);
}

/** The first invoice is cycle 0. */
export function coversCycle({ duration, months }: Coupon, cycle: number): boolean {
  return duration === 'forever' || cycle < (duration === 'once' ? 1 : (months ?? 0));
}

export function quote(plan: Pricing, cameras: number, discount?: Discount): RevenueSplit {
  const gross = plan.price * cameras;
  return splitRevenue(gross, discountOn(gross, discount), plan.platform_rate_bps);
}

/** The dealer bears a discount, so it can't be larger than what the dealer would keep without it. */
export function fitsDealerShare(plan: Pricing, cameras: number, discount: Discount): boolean {
  const { gross, dealer_net: share } = quote(plan, cameras);
  return (discount.amount_off ?? discountOn(gross, discount)) <= share;
}

/** The smallest subscription that can take the discount, if any can. */
export function fewestCameras(plan: Pricing, discount: Discount): number | undefined {
  if (Math.round((discount.percent_off ?? 0) * 100) + plan.platform_rate_bps > 10_000)
    return undefined;
  for (let cameras = 1; cameras <= MAX_SUBSCRIBED_CAMERAS; cameras++)
    if (fitsDealerShare(plan, cameras, discount)) return cameras;
  return undefined;
}
