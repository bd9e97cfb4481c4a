// Owns alerts, maintenance windows, their mail, and uptime.
import { addCatalogue } from '../../platform';
import { alertsFeature } from './alerts/routes';
import { incidentsFeature } from './incidents/routes';
import * as locales from './locales';
import { maintenanceFeature } from './maintenance/routes';
import { notificationsFeature } from './notifications/routes';
import { uptimeFeature } from './uptime/routes';

declare module '../../platform' {
  interface Catalogues {
    monitoring: typeof locales;
  }
}
addCatalogue('monitoring', locales);

export const monitoringFeatures = [
  alertsFeature,
  incidentsFeature,
  maintenanceFeature,
  notificationsFeature,
  uptimeFeature,
];

export { countUnreadAlerts } from './alerts/state';
export { alerts } from './alerts/tables';
