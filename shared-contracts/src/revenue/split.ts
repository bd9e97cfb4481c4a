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

/**
 * The dealer's part of a refund: the same fraction of the earnings. It is rounded half up on the
 * running total, so refunds in any number of parts take back exactly what one would.
 */
export function earningsTakenBack(
  { charged, dealer_net }: Pick<RevenueSplit, 'charged' | 'dealer_net'>,
  refundedBefore: number,
  refund: number,
): number {
  if (charged === 0) return 0;
  // The product of two large amounts is past what a number holds exactly.
  const partOf = (refunded: number): number =>
    Number((2n * BigInt(dealer_net) * BigInt(refunded) + BigInt(charged)) / (2n * BigInt(charged)));
  return partOf(refundedBefore + refund) - partOf(refundedBefore);
}
