import type { AlertStateFilter, AlertType } from '../alerts';
import type {
  AccessLevel,
  CustomerStage,
  CustomerWait,
  InstallStep,
  SiteHealth,
} from '../customers';
import type { DeviceFilter, UpgradeState } from '../devices';
import type { Language } from '../i18n';
import type { RequestState } from '../license-requests';
import type { Coverage, ExpiryWindow } from '../licenses';
import type { SubscriptionStatus } from '../revenue';

export type LegalDocument = 'terms' | 'eula' | 'privacy';

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

const segment = encodeURIComponent;

/** The one way for a screen to point at another, within a remote or across them. */
export const links = {
  home: () => '/discover',
  notFound: () => '/notfound',
  login: (redirect?: string) => withQuery('/login', { redirect }),
  loginAs: (tpp: string, username: string) => withQuery('/login', { tpp, username }),
  partnerProgramme: () => '/signup/info',
  masterKey: () => '/signup/validate',
  signupVerify: () => '/signup/verify',
  register: () => '/register',
  status: () => '/status',
  profile: () => '/user/profile',
  users: () => '/users',
  activity: () => '/users/activity',
  // The gateway serves these, or forwards to the address that is configured for each.
  guide: (lang: Language, id?: string) => withQuery('/guide', { id, lang }),
  forgotPassword: (lang: Language) => withQuery('/pages/forgot-password', { lang }),
  joinProgramme: (lang: Language) => withQuery('/pages/join', { lang }),
  legal: (document: LegalDocument, lang: Language) =>
    withQuery(`/pages/legal/${document}`, { lang }),

  dashboard: () => '/dashboard',
  customers: (
    filter: {
      stage?: CustomerStage;
      access?: AccessLevel;
      waiting?: CustomerWait;
      q?: string;
    } = {},
  ) => withQuery('/customers', filter),
  /** Without a tab, it opens on the customer's sites. */
  customer: (id: string, tab?: string) => `/customers/${segment(id)}${tab ? `/${tab}` : ''}`,
  newCustomer: () => '/customers/new',
  installation: (id: string, step: InstallStep) => `/customers/${segment(id)}/install/${step}`,
  /** The customer's sites, narrowed to a name. `sitePage` is the site's own page. */
  site: (customerId: string, name: string) =>
    withQuery(`/customers/${segment(customerId)}`, { q: name }),
  sitePage: (id: string) => `/customers/sites/${segment(id)}`,
  sites: (filter: { health?: SiteHealth } = {}) => withQuery('/customers/sites', filter),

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

  devices: (filter: DeviceFilter = {}) => withQuery('/customers/devices', filter),
  upgrades: (filter: { state?: UpgradeState } = {}) =>
    withQuery('/customers/devices/upgrades', filter),
  device: (id: string) => `/customers/devices/device/${segment(id)}`,
  camera: (id: string) => `/customers/devices/cameras/${segment(id)}`,
  edge: (id: string) => `/customers/devices/edges/${segment(id)}`,

  discover: () => '/discover',
  resource: (id: string) => `/discover/resources/${segment(id)}`,
  trials: () => '/discover/trials',
  deals: () => '/discover/deals',
  licenseRequests: (filter: { state?: RequestState; customerId?: string } = {}) =>
    withQuery('/request', filter),
  licenseRequest: (id: string) => `/request/${segment(id)}`,
  licenseStore: () => '/license/store',
  licensePool: () => '/license/orders/usage',
  redeemedKeys: () => '/license/orders/history/redemption',
  orders: () => '/license/orders/history/license',
  order: (id: string) => `/license/orders/history/license/${segment(id)}`,
  licenseAssignment: (
    filter: {
      customerId?: string;
      coverage?: Coverage;
      expiring?: ExpiryWindow;
      q?: string;
      /** Opens the assignment for this camera. */
      assign?: string;
    } = {},
  ) => withQuery('/license/orders/assignment', filter),

  revenue: () => '/revenue',
  revenueSettings: () => '/revenue/settings',
  subscriptionPlans: (filter: { status?: SubscriptionStatus; codeId?: string } = {}) =>
    withQuery('/revenue/subscription', filter),
  paymentHistory: (filter: { month?: string; customerId?: string } = {}) =>
    withQuery('/revenue/history', filter),
  promotionCodes: (filter: { q?: string } = {}) => withQuery('/revenue/coupon', filter),
  newPromotionCode: () => '/revenue/coupon/create',
} satisfies Record<string, (...args: never[]) => string>;
