import type { AlertStateFilter, AlertType } from '../../alerts';
import { segment, withQuery } from './address';

export const alertLinks = {
  alerts: (
    filter: {
      type?: AlertType;
      state?: AlertStateFilter;
      customerId?: string;
      siteId?: string;
      /** Without this or a state, the screen shows what is open. */
      view?: 'all';
    } = {},
  ) => withQuery('/alerts', filter),
  alert: (id: string) => `/alerts/${segment(id)}`,
  alertIncident: (id: string) => `/alerts/incidents/${segment(id)}`,
  alertRules: () => '/alerts/rules',
  rotas: () => '/alerts/on-duty',
  maintenanceWindows: () => '/alerts/maintenance',
  healthReport: (choice: { customerId?: string; month?: string } = {}) =>
    withQuery('/alerts/reports', choice),
  alertMail: () => '/alerts/notifications',
};
