import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';

const DevicePage = lazy(() => import('./detail/DevicePage'));

export const deviceRoutes: RouteObject[] = [
  { path: '/customers/devices', Component: lazy(() => import('./DevicesPage')) },
  { path: '/customers/devices/upgrades', Component: lazy(() => import('./upgrades/UpgradesPage')) },
  ...['device', 'cameras', 'edges'].map((section) => ({
    path: `/customers/devices/${section}/:id/:tab?`,
    Component: DevicePage,
  })),
];
