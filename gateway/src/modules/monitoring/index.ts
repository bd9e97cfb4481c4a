// Owns alerts, maintenance windows, their mail, and uptime.
import { alertsFeature } from './alerts/routes';
import { maintenanceFeature } from './maintenance/routes';
import { notificationsFeature } from './notifications/routes';
import { uptimeFeature } from './uptime/routes';

export const monitoringFeatures = [
  alertsFeature,
  maintenanceFeature,
  notificationsFeature,
  uptimeFeature,
];

export { countUnreadAlerts } from './alerts/state';
export { alerts } from './alerts/tables';
