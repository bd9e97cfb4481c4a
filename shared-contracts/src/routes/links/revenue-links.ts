import type { SubscriptionStatus } from '../../revenue';
import { withQuery } from './address';

export const revenueLinks = {
  revenue: () => '/revenue',
  revenueSettings: () => '/revenue/settings',
  subscriptionPlans: (
    filter: {
      q?: string;
      status?: SubscriptionStatus;
      codeId?: string;
      flag?: 'undersubscribed';
    } = {},
  ) => withQuery('/revenue/subscription', filter),
  paymentHistory: (filter: { month?: string; customerId?: string } = {}) =>
    withQuery('/revenue/history', filter),
  monthEnd: (filter: { month?: string } = {}) => withQuery('/revenue/month-end', filter),
  promotionCodes: (filter: { q?: string } = {}) => withQuery('/revenue/coupon', filter),
  newPromotionCode: () => '/revenue/coupon/create',
};
