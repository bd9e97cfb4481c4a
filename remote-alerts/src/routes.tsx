import type { RouteObject } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { AlertListPage } from './alert-list/AlertListPage';

export const routes: RouteObject[] = [
  { path: '/alerts', Component: AlertListPage },
  { path: '/alerts/rules', Component: lazy(() => import('./rules/RulesPage')) },
  { path: '/alerts/on-duty', Component: lazy(() => import('./rotas/RotasPage')) },
  { path: '/alerts/maintenance', Component: lazy(() => import('./maintenance/MaintenancePage')) },
  { path: '/alerts/reports', Component: lazy(() => import('./report/ReportPage')) },
  { path: '/alerts/notifications', Component: lazy(() => import('./mail/MailPage')) },
  { path: '/alerts/incidents/:id', Component: lazy(() => import('./incident/IncidentPage')) },
  { path: '/alerts/:id', Component: lazy(() => import('./alert-detail/AlertPage')) },
  { path: '/work-orders', Component: lazy(() => import('./work-orders/WorkListPage')) },
  { path: '/work-orders/new', Component: lazy(() => import('./work-orders/NewWorkOrderPage')) },
  { path: '/work-orders/board', Component: lazy(() => import('./work-board/BoardPage')) },
  { path: '/work-orders/:id', Component: lazy(() => import('./work-orders/WorkOrderPage')) },
  { path: '/my-jobs/:id?', Component: lazy(() => import('./my-jobs/MyJobs')) },
];
