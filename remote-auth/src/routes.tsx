import type { RouteObject } from '@portal/shared-ui/core';
import { LoginPage } from './login/LoginPage';

// The sign-in page is most people's first load, so it is the one page that isn't lazy.
export const routes: RouteObject[] = [{ path: '/login', Component: LoginPage }];
