import type { RouteObject } from '@portal/shared-ui/core';
import { PlansPage } from './plans/PlansPage';

export const routes: RouteObject[] = [{ path: '/revenue/subscription', Component: PlansPage }];
