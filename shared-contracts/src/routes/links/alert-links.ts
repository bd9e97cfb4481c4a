import type { AlertStateFilter, AlertType } from '../../alerts';
import { segment, withQuery } from './address';

export const alertLinks = {
  alerts: (
    filter: {
      type?: AlertType;
      state?: AlertStateFilter;
      customerId?: string;
      siteId?: string;
    } = {},
  ) => withQuery('/alerts', filter),
  alert: (id: string) => `/alerts/${segment(id)}`,
  maintenanceWindows: () => '/alerts/maintenance',
  healthReport: (choice: { customerId?: string; month?: string } = {}) =>
    withQuery('/alerts/reports', choice),
  alertMail: () => '/alerts/notifications',
};
