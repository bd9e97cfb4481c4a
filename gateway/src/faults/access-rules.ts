// Who may do what is written here from the specification, by path. It never reads an operation's
// `access`, so a wrong gate fails. A new operation has to refuse strangers and admit every role.

export const API = '/cf/v1/dealer-management';
const under = (...subjects: string[]): RegExp => new RegExp(` ${API}/(${subjects.join('|')})(/|$)`);

export const PUBLIC = [
  'GET /healthz',
  'GET /readyz',
  'GET /openapi.json',
  'POST /auth/',
  'POST /auth/admin',
  'POST /auth/second_step',
  'POST /auth/second_step/setup',
  'POST /auth/second_step/factor',
  'POST /auth/passkey',
  'POST /auth/passkey/options',
  'POST /auth/company',
  'POST /auth/company/return',
  'GET /auth/temporary_login_return',
  'GET /auth/saml/metadata',
  'GET /auth/saml/sites',
  'GET /api/v1/web/status',
  'GET /api/v1/web/meta/error_reporting',
  'GET /api/v1/web/meta/get_timezones',
  'GET /api/v1/web/meta/sales_contact',
  'POST /api/v1/web/error_reports',
  'GET /api/v1/dealer/dealer/invitation',
  'POST /api/v1/dealer/dealer/register',
  'POST /api/v1/dealer/dealer/resend_activation',
  'GET /cf/v1/external/master_key_validation',
  'GET /files/logos/{id}',
  'GET /agent/site-agent.mjs',
  'POST /device/v1/pairings',
];

const STORE = [under('products', 'cart'), /^POST \S+\/orders(\/\{id\}\/(payment|cart))?$/];
const REVENUE = under(
  'payment_account',
  'plans',
  'subscriptions',
  'payments',
  'statements',
  'margins',
  'promotion_codes',
);
const REQUEST_TO_CART = /license_requests\/\{id\}\/cart$/;

const writesTo = (...subjects: string[]): RegExp =>
  new RegExp(`^(?!GET)\\S+${under(...subjects).source}`);

const ADMINS_ONLY = [
  under('technicians', 'dealers/others', 'activity'),
  under('api_keys', 'security_settings', 'company_sign_in'),
  under('channels', 'webhooks', 'webhook_deliveries'),
  // Who is told of alerts. Others can see who is on duty.
  under('alert_rules', 'alert_digest', 'rota_swaps'),
  writesTo('rotas'),
  // Who looks after a customer, which an import of the whole book sets too.
  under('imports', 'customer_technicians'),
  // The dealer's own logo and support contact.
  /_avatar$|\/get_token$|\/files\/uploads$|^PUT \S+\/tpp_config$/,
];

const QUOTES = under('quotes', 'quote_options');

const MONEY = [
  ...STORE,
  REVENUE,
  QUOTES,
  under('customer_renewals', 'term_alignments'),
  under('orders', 'redeemed_keys'),
  /license_requests\/\{id\}\/(fulfil|cart)$/,
];

const LICENSE_LISTS = under('licenses', 'camera_licenses', 'license_pool', 'license_summary');
const SALES = [
  writesTo('licenses'),
  under('license_options', 'license_assignments', 'license_renewals', 'license_requests'),
  under('trials', 'deals'),
];

const DEVICE_WORK = [
  writesTo('devices', 'upgrades', 'device_tokens', 'sources'),
  under('pairing_codes', 'import_progress', 'devices/import_template'),
  /^POST \S+\/\{id\}\/(devices(\/import)?|pairing_codes|access\/session)$/,
];

const SERVICE_WORK = [
  writesTo('customers', 'customer_invitations', 'sites', 'contacts', 'report_recipients'),
  writesTo('alerts', 'alert_incidents', 'maintenance_windows', 'work_orders'),
  under('alert_preferences', 'my_jobs'),
];

const SERVICE_VIEWS = [
  under('devices', 'device_events', 'servers'),
  under('alerts', 'alert_incidents', 'maintenance_windows', 'rotas'),
  under('work_orders', 'work_photos', 'work_assignees', 'work_board'),
  /\/health_report(\/pdf)?$/,
];

export const DENIED_TO_TECHNICIANS = [...ADMINS_ONLY, ...MONEY];

/** By the name of the demo's user who has the role. */
export const DENIED_TO_ROLES = {
  dispatch: [...ADMINS_ONLY, ...MONEY, LICENSE_LISTS, ...SALES, ...DEVICE_WORK],
  billing: [...ADMINS_ONLY, ...DEVICE_WORK, ...SERVICE_WORK, ...SERVICE_VIEWS],
  viewer: [...ADMINS_ONLY, ...MONEY, ...SALES, ...DEVICE_WORK, ...SERVICE_WORK],
};

const OWN_SIGN_IN = under('second_factors', 'recovery_codes', 'sessions');

export const DENIED_INSIDE_A_CUSTOMER = [
  ...ADMINS_ONLY,
  ...MONEY,
  OWN_SIGN_IN,
  under('deals', 'contact_methods'),
  /^POST \S*\/(customers|change_password|auth\/proof|saml\/auth)$/,
];

export const DENIED_WITHOUT = {
  customer_subscription: [REVENUE],
  license_store: [...STORE, REQUEST_TO_CART],
  license_requests: [under('license_requests'), QUOTES],
  free_trial: [under('trials')],
  device_health: [
    under('alerts', 'alert_incidents', 'alert_preferences', 'maintenance_windows'),
    under('alert_rules', 'alert_digest', 'rotas', 'rota_swaps'),
    under('report_recipients'),
    /\/(uptime|health_report(\/pdf)?)$/,
  ],
};

export const CLOSED_TO_KEYS = [
  // Users, keys and security, and the dealer's own settings.
  new RegExp(`^\\S+ (?!${API}/)`),
  under('api_keys', 'dealers', 'tpp_config', 'payment_account'),
  under('security_settings', 'company_sign_in'),
  OWN_SIGN_IN,
  /^(POST|PUT) \S+\/(technicians|customer_technicians)/,
  under('pairing_codes', 'sources', 'device_tokens'),
  // Who is told of what, and where.
  under('alert_rules', 'alert_digest', 'rotas', 'rota_swaps'),
  /\/(access\/session|token|pairing_codes|sources)$/,
  under('channels', 'webhooks', 'webhook_deliveries'),
  // What is one person's own.
  under('contact_methods', 'import_progress', 'my_jobs'),
  under('cart', 'alert_preferences', 'deals', 'resources'),
  /\/cart$/,
];

/** Users can do these only to a record of their own, and the example names another's. */
export const PERSONAL = {
  'PUT /api/v1/user/users/{id}': '403 forbidden',
  [`POST ${API}/license_requests/{id}/decline`]: '403 forbidden',
  [`POST ${API}/deals/{id}/close`]: '404 not_found',
  [`DELETE ${API}/second_factors/{id}`]: '404 not_found',
  [`DELETE ${API}/sessions/{id}`]: '404 not_found',
  [`POST ${API}/recovery_codes`]: '409 no_second_factor',
};
