// Owns alerts and incidents, who is told of them, maintenance windows and uptime.
import { addCatalogue } from '../../platform';
import { alertsFeature } from './alerts/routes';
import { digestFeature } from './digest/routes';
import { incidentsFeature } from './incidents/routes';
import * as locales from './locales';
import { maintenanceFeature } from './maintenance/routes';
import { notificationsFeature } from './notifications/routes';
import { rotasFeature } from './rotas/routes';
import { rulesFeature } from './rules/routes';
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
  rulesFeature,
  rotasFeature,
  digestFeature,
  uptimeFeature,
];

export { countUnreadAlerts } from './alerts/state';
export { alerts } from './alerts/tables';
export { acknowledge } from './alerts/actions';
export { readHealthReport } from './uptime/health-report';
