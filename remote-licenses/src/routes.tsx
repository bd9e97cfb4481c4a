import type { RouteObject } from '@portal/shared-ui/core';
import { PoolPage } from './pool/PoolPage';

export const routes: RouteObject[] = [{ path: '/license/orders/usage', Component: PoolPage }];
