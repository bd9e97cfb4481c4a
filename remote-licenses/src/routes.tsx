import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { PoolPage } from './pool/PoolPage';

export const routes: RouteObject[] = [
  { path: '/request', Component: lazy(() => import('./requests/RequestListPage')) },
  { path: '/request/:id', Component: lazy(() => import('./requests/RequestPage')) },
  { path: '/license/store', Component: lazy(() => import('./store/StorePage')) },
  { path: '/license/orders/usage', Component: PoolPage },
  {
    path: '/license/orders/history/redemption',
    Component: lazy(() => import('./history/RedeemedKeysPage')),
  },
  {
    path: '/license/orders/history/license',
    Component: lazy(() => import('./history/OrderListPage')),
  },
  {
    path: '/license/orders/history/license/:id',
    Component: lazy(() => import('./history/OrderPage')),
  },
  {
    path: '/license/orders/assignment',
    Component: lazy(() => import('./assignment/AssignmentPage')),
  },
  { path: '/license/orders/renewals', Component: lazy(() => import('./renewals/RenewalsPage')) },
  { path: '/license/orders/quotes', Component: lazy(() => import('./quotes/QuoteListPage')) },
  { path: '/license/orders/quotes/:id', Component: lazy(() => import('./quotes/QuotePage')) },
];
