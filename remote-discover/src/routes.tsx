import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { DiscoverPage } from './home/DiscoverPage';

export const routes: RouteObject[] = [
  { path: '/discover', Component: DiscoverPage },
  { path: '/discover/resources/:id', Component: lazy(() => import('./resources/ResourcePage')) },
  { path: '/discover/trials', Component: lazy(() => import('./trials/TrialListPage')) },
  { path: '/discover/deals', Component: lazy(() => import('./deals/DealListPage')) },
];
