import { accessDomain } from './access/routes';
import { agentsDomain } from './agents/routes';
import { alertsDomain } from './alerts/routes';
import { customerPagesDomain } from './customer-pages/routes';
import { customersDomain } from './customers/routes';
import { dashboardDomain } from './dashboard/routes';
import { dealsDomain } from './deals/routes';
import { deviceApiDomain } from './device-api/routes';
import { deviceImportDomain } from './device-import/routes';
import { devicesDomain } from './devices/routes';
import { discoverDomain } from './discover/routes';
import { filesDomain } from './files/routes';
import { guideDomain } from './guide/routes';
import { licenseRequestsDomain } from './license-requests/routes';
import { licensesDomain } from './licenses/routes';
import { liveDomain } from './live/routes';
import { mailDomain } from './mail/routes';
import { maintenanceDomain } from './maintenance/routes';
import { notificationsDomain } from './notifications/routes';
import { operatorDomain } from './operator/routes';
import { ordersDomain } from './orders/routes';
import { paymentsDomain } from './payments/routes';
import type { Domain } from './platform/services';
import { profileDomain } from './profile/routes';
import { revenueDomain } from './revenue/routes';
import { searchDomain } from './search/routes';
import { sessionDomain } from './session/routes';
import { signupDomain } from './signup/routes';
import { ssoDomain } from './sso/routes';
import { statusDomain } from './status/routes';
import { systemDomain } from './system/routes';
import { teamDomain } from './team/routes';
import { trialsDomain } from './trials/routes';
import { uptimeDomain } from './uptime/routes';

export const domains: readonly Domain[] = [
  systemDomain,
  liveDomain,
  mailDomain,

  sessionDomain,
  profileDomain,
  filesDomain,
  signupDomain,
  teamDomain,
  operatorDomain,
  ssoDomain,
  statusDomain,
  guideDomain,

  dashboardDomain,
  accessDomain,
  customerPagesDomain,
  customersDomain,

  devicesDomain,
  deviceApiDomain,
  deviceImportDomain,
  agentsDomain,

  alertsDomain,
  maintenanceDomain,
  notificationsDomain,
  uptimeDomain,

  paymentsDomain,
  ordersDomain,
  licensesDomain,
  licenseRequestsDomain,
  discoverDomain,
  trialsDomain,
  dealsDomain,

  revenueDomain,

  searchDomain,
];
