import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { PlansPage } from './plans/PlansPage';

export const routes: RouteObject[] = [
  { path: '/revenue/settings', Component: lazy(() => import('./account/SettingsPage')) },
  { path: '/revenue/subscription', Component: PlansPage },
  { path: '/revenue/history', Component: lazy(() => import('./history/HistoryPage')) },
  { path: '/revenue/month-end', Component: lazy(() => import('./month-end/MonthEndPage')) },
  { path: '/revenue/coupon', Component: lazy(() => import('./codes/CodesPage')) },
  { path: '/revenue/coupon/create', Component: lazy(() => import('./codes/CreateCodePage')) },
];
