import type { RouteObject } from '@portal/shared-ui/core';
import { CustomerListPage } from './customer-list/CustomerListPage';
import { deviceRoutes } from './devices/routes';

export const routes: RouteObject[] = [
  { path: '/customers', Component: CustomerListPage },
  ...deviceRoutes,
];
