import type { RequestState } from '../../license-requests';
import type { Coverage, ExpiryWindow } from '../../licenses';
import type { OrderState } from '../../orders';
import { segment, withQuery } from './address';

export const licenseLinks = {
  licenseRequests: (filter: { state?: RequestState; customerId?: string } = {}) =>
    withQuery('/request', filter),
  licenseRequest: (id: string) => `/request/${segment(id)}`,
  licenseStore: () => '/license/store',
  licensePool: () => '/license/orders/usage',
  redeemedKeys: () => '/license/orders/history/redemption',
  orders: (filter: { q?: string; state?: OrderState } = {}) =>
    withQuery('/license/orders/history/license', filter),
  order: (id: string) => `/license/orders/history/license/${segment(id)}`,
  renewals: (filter: { customerId?: string } = {}) => withQuery('/license/orders/renewals', filter),
  quotes: (filter: { q?: string } = {}) => withQuery('/license/orders/quotes', filter),
  quote: (id: string) => `/license/orders/quotes/${segment(id)}`,
  licenseAssignment: (
    filter: {
      customerId?: string;
      coverage?: Coverage;
      expiring?: ExpiryWindow;
      q?: string;
      /** Opens the assignment for this camera. */
      assign?: string;
    } = {},
  ) => withQuery('/license/orders/assignment', filter),
};
