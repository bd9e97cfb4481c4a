import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { LoginPage } from './login/LoginPage';

export const routes: RouteObject[] = [
  // The sign-in page is most people's first load, so it is the one page that isn't lazy.
  { path: '/login', Component: LoginPage },
  { path: '/login/admin', Component: lazy(() => import('./login/StaffLoginPage')) },
  { path: '/login/company', Component: lazy(() => import('./security/CompanyLoginPage')) },
  { path: '/login/sso', Component: lazy(() => import('./sso/SsoPage')) },
  { path: '/register', Component: lazy(() => import('./register/RegisterPage')) },
  { path: '/signup/info', Component: lazy(() => import('./signup/ProgrammePage')) },
  { path: '/signup/validate', Component: lazy(() => import('./signup/MasterKeyPage')) },
  { path: '/status', Component: lazy(() => import('./status/StatusPage')) },
  { path: '/user/profile', Component: lazy(() => import('./profile/ProfilePage')) },
  { path: '/user/security', Component: lazy(() => import('./security/OwnSecurityPage')) },
  { path: '/users/security', Component: lazy(() => import('./security/TeamSecurityPage')) },
  { path: '/users', Component: lazy(() => import('./users/UsersPage')) },
  // These share one file, because each file adds to the list that the sign-in page loads.
  {
    path: '/users/channels',
    Component: lazy(
      () => import(/* webpackChunkName: 'tools' */ './integrations/channels/ChannelsPage'),
    ),
  },
  {
    path: '/users/webhooks',
    Component: lazy(
      () => import(/* webpackChunkName: 'tools' */ './integrations/webhooks/WebhooksPage'),
    ),
  },
  {
    path: '/users/webhooks/:id',
    Component: lazy(
      () => import(/* webpackChunkName: 'tools' */ './integrations/webhooks/WebhookPage'),
    ),
  },
  {
    path: '/users/api-keys',
    Component: lazy(
      () => import(/* webpackChunkName: 'tools' */ './integrations/api-keys/ApiKeysPage'),
    ),
  },
  { path: '/users/activity', Component: lazy(() => import('./activity/ActivityPage')) },
];
