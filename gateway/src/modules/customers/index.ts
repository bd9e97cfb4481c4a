// Owns customers, their sites and contacts, and the dealer's access to them.
import { addCatalogue } from '../../platform';
import { accessFeature } from './access/routes';
import { customersFeature } from './accounts/routes';
import * as locales from './locales';
import { customerPagesFeature } from './pages/routes';

declare module '../../platform' {
  interface Catalogues {
    customers: typeof locales;
  }
}
addCatalogue('customers', locales);

export const customersFeatures = [accessFeature, customerPagesFeature, customersFeature];

export {
  effectiveAccess,
  fullAccessState,
  isMonitored,
  isRestricted,
  requireAccess,
} from './access/levels';
export { changeAccount, createCustomer, notDiscardable } from './accounts/accounts';
export { emailsOfOtherDealers, lockAllCustomers, storeImported } from './accounts/bulk';
export {
  completeInstallation,
  resendInvitation,
  withdrawInvitation,
} from './accounts/installation';
export {
  customersNamed,
  isLiveSite,
  isWaitingFor,
  sitesNamed,
  withCustomerHolds,
} from './accounts/queries';
export { lockCustomer, readCustomerRecord } from './accounts/records';
export { addSite, changeSite, siteNotEmpty } from './accounts/sites';
export {
  accessChanged,
  customerDiscarding,
  priorityChanged,
  siteChanged,
  siteDeleting,
} from './events';
export { customerActions } from './pages/action';
export type { CustomerAction } from './pages/action';
export { sendFreshLink } from './pages/fresh-link';
export { handleLinkedPage, requiringLink } from './pages/linked-page';
export type { VisitHandler } from './pages/linked-page';
export { customerMail, homeLink } from './pages/mails';
export { CUSTOMER_PAGES, withToken } from './pages/paths';
export { form, pageFor } from './pages/visit';
export type { Visit } from './pages/visit';
export { contacts, customers, siteManagers, sites } from './tables';
