import type { RouteObject } from '@portal/shared-ui/core';
import { AlertListPage } from './alert-list/AlertListPage';

export const routes: RouteObject[] = [{ path: '/alerts', Component: AlertListPage }];
