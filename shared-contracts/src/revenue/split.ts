import { shareOf } from '../rules';

export interface RevenueSplit {
  /** Shared revenue: the amount before discounts. */
  gross: number;
  discount: number;
  charged: number;
  platform: number;
  dealer_net: number;
}

/** The platform takes its rate of the amount before discounts, so the dealer bears their cost. */
export function splitRevenue(
  gross: number,
  discount: number,
  platformRateBps: number,
): RevenueSplit {
  const charged = gross - discount;
  const platform = Math.min(shareOf(gross, platformRateBps), charged);
  return { gross, discount, charged, platform, dealer_net: charged - platform };
}
