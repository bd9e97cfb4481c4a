import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { CustomerListPage } from './customer-list/CustomerListPage';
import { deviceRoutes } from './devices/routes';

export const routes: RouteObject[] = [
  { path: '/dashboard', Component: lazy(() => import('./dashboard/DashboardPage')) },
  { path: '/customers', Component: CustomerListPage },
  { path: '/customers/sites', Component: lazy(() => import('./sites/SitesPage')) },
  { path: '/customers/sites/:id', Component: lazy(() => import('./sites/SitePage')) },
  { path: '/customers/import', Component: lazy(() => import('./imports/BookImportPage')) },
  { path: '/customers/new', Component: lazy(() => import('./installation/NewCustomerPage')) },
  {
    path: '/customers/:id/install/:step',
    Component: lazy(() => import('./installation/InstallationPage')),
  },
  { path: '/customers/:id/:tab?', Component: lazy(() => import('./customer/CustomerPage')) },
  ...deviceRoutes,
];
