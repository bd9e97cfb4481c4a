import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { DiscoverPage } from './resources/DiscoverPage';

export const routes: RouteObject[] = [
  { path: '/discover', Component: DiscoverPage },
  { path: '/discover/resources/:id', Component: lazy(() => import('./resources/ResourcePage')) },
];
