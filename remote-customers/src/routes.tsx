import type { RouteObject } from '@portal/shared-ui/core';
import { CustomerListPage } from './customer-list/CustomerListPage';

export const routes: RouteObject[] = [{ path: '/customers', Component: CustomerListPage }];
