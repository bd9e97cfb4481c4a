// Owns dealers, their users, and every way of signing in.
import { addCatalogue } from '../../platform';
import { apiKeysFeature } from './api-keys/routes';
import { companyFeature } from './company/routes';
import { factorsFeature } from './factors/routes';
import { filesFeature } from './files/routes';
import * as locales from './locales';
import { operatorFeature } from './operator/routes';
import { profileFeature } from './profile/routes';
import { sessionFeature } from './session/routes';
import { signupFeature } from './signup/routes';
import { ssoFeature } from './sso/routes';
import { teamFeature } from './team/routes';

declare module '../../platform' {
  interface Catalogues {
    identity: typeof locales;
  }
}
addCatalogue('identity', locales);

export const identityFeatures = [
  sessionFeature,
  factorsFeature,
  companyFeature,
  profileFeature,
  filesFeature,
  signupFeature,
  teamFeature,
  apiKeysFeature,
  operatorFeature,
  ssoFeature,
];

export { imageType, scaleToJpeg } from './files/images';
export { printableLogo } from './files/stored-logo';
export { findDealer } from './operator/acting';
export { dealerPassesGate, hasRoleIn } from './profile/dealer-gates';
export { dealers, technicianCustomers, users } from './profile/tables';
export { LOCK_MINUTES, recordAttempt } from './session/lockout';
export { authenticate } from './session/sessions';
export { endTemporarySessions, openTemporarySession } from './session/temporary-sessions';
export { findAllCustomerIds, findCustomerNames } from './team/customer-names';
export { mailAdmins, mailBuyers, mailUser } from './team/mail-users';
export type { Compose } from './team/mail-users';
export {
  addAssignments,
  assignNewCustomers,
  assignTemporarily,
  looksAfter,
} from './team/assignments';
