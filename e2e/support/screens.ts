import { links } from '@portal/shared-contracts/routes';
import { invitationPath } from '@portal/shared-contracts/signup';
import { expect } from 'playwright/test';
import type { Page } from 'playwright/test';
import { API } from './devices';

/** Gives the id of the first row of a list, such as `alerts?state=unread`, or of a record within it. */
type First = (list: string, within?: 'incident') => Promise<string>;
export type Address = (first: First) => string | Promise<string>;

type Links = typeof links;
type NeedsArguments = {
  [Name in keyof Links]: [] extends Parameters<Links[Name]> ? never : Name;
}[keyof Links];

const OPEN_CUSTOMER = 'customers?stage=complete&access=full';
const deviceOf = async (first: First, filter: string): Promise<string> =>
  first(`devices?${filter}&online=true&customerId=${await first(OPEN_CUSTOMER)}`);
const demoAgent = (first: First): Promise<string> => first('devices?q=Demo site agent');
const agentCamera =
  (name: string): Address =>
  async (first) =>
    links.camera(await first(`devices?q=${name}&parentId=${await demoAgent(first)}`));

/** The type check asks for a sample of each new link that takes an argument. */
const SAMPLES: Record<NeedsArguments, Address> = {
  loginAs: () => links.loginAs('TP1234567', 'admin'),
  guide: () => links.guide('en-US'),
  forgotPassword: () => links.forgotPassword('en-US'),
  joinProgramme: () => links.joinProgramme('en-US'),
  legal: () => links.legal('terms', 'en-US'),
  customer: async (first) => links.customer(await first(OPEN_CUSTOMER)),
  site: async (first) => links.site(await first(OPEN_CUSTOMER), 'Main building'),
  sitePage: async (first) =>
    links.sitePage(await first(`sites?customerId=${await first(OPEN_CUSTOMER)}`)),
  installation: async (first) =>
    links.installation(await first('customers?stage=installing'), 'review'),
  alert: async (first) => links.alert(await first('alerts?state=unread')),
  alertIncident: async (first) =>
    links.alertIncident(await first('alerts?incidents=only', 'incident')),
  device: async (first) => links.device(await deviceOf(first, 'kind=bridge&q=Rack bridge')),
  camera: async (first) => links.camera(await deviceOf(first, 'kind=camera')),
  edge: async (first) => links.edge(await first('devices?kind=nvr')),
  resource: async (first) => links.resource(await first('resources?')),
  licenseRequest: async (first) =>
    links.licenseRequest(await first('license_requests?state=valid')),
  webhook: async (first) => links.webhook(await first('webhooks?')),
  workOrder: async (first) => links.workOrder(await first('work_orders?state=done')),
  myJob: async (first) => links.myJob(await first('work_orders?')),
  quote: async (first) => links.quote(await first('quotes?state=sent')),
  order: async (first) => links.order(await first('orders?')),
};

/** Every link of the route table, and the screens that no link or tab leads to. */
export const SCREENS = {
  ...(Object.fromEntries(
    Object.entries(links).map(([name, link]) => [name, () => (link as () => string)()]),
  ) as Record<string, Address> as Record<keyof Links, Address>),
  ...SAMPLES,
  weekBoard: () => links.workBoard({ span: 'week' }),
  staffLogin: () => '/login/admin',
  singleSignOn: () => '/login/sso',
  invitation: () => invitationPath({ email: 'new@shop.example', tpp: 'TP1234567', token: 'old' }),
  chosenReport: async (first) => links.healthReport({ customerId: await first(OPEN_CUSTOMER) }),
  siteAgent: async (first) => links.device(await demoAgent(first)),
  movedPicture: agentCamera('Side gate'),
  refusedPassword: agentCamera('Stock room'),
  lockedCamera: async (first) =>
    links.camera(
      await first(
        `devices?kind=camera&customerId=${await first('customers?stage=complete&access=health')}`,
      ),
    ),
  bridgesStep: async (first) =>
    links.installation(await first('customers?stage=installing'), 'bridges'),
} satisfies Record<string, Address>;

const tab =
  (screen: Address, slug: string): Address =>
  async (first) =>
    `${await screen(first)}/${slug}`;

/** Each screen that has dialogs, with the buttons that open them. */
export const DIALOGS: Record<string, [Address, ...buttons: (string | RegExp)[]]> = {
  discover: [SCREENS.discover, 'Request free trials', 'Register a deal'],
  customer: [SCREENS.customer, 'Edit account', 'Choose technicians', 'Add site', /^Delete /],
  contacts: [tab(SCREENS.customer, 'contacts'), 'Add contact'],
  devices: [tab(SCREENS.customer, 'devices'), 'Add device', 'Import', 'Issue tokens again'],
  customers: [SCREENS.customers, 'Send invitations'],
  device: [SCREENS.device, 'Edit', 'Move', 'Replace', 'New token', 'Remove', 'Change records'],
  site: [SCREENS.sitePage, 'Connect this site', 'Edit site', 'Edit notes'],
  movedPicture: [SCREENS.movedPicture, 'Restart'],
  refusedPassword: [SCREENS.refusedPassword, 'Enter password'],
  upgrades: [() => links.upgrades({ state: 'available' }), 'Upgrade'],
  alert: [SCREENS.alert, 'Assign', 'Send someone', 'Snooze', 'Add note'],
  rules: [SCREENS.alertRules, 'Add rule', 'Who would be told?', 'Change digest'],
  rotas: [SCREENS.rotas, 'Add rota', 'Add a swap'],
  apiKeys: [SCREENS.apiKeys, 'Create key'],
  maintenance: [SCREENS.maintenanceWindows, 'Plan maintenance'],
  workOrders: [SCREENS.workOrders, 'New work order'],
  workOrder: [
    async (first) => links.workOrder(await first('work_orders?state=scheduled')),
    'Edit or plan',
    'Add part',
    'Get signature',
    'Finish',
  ],
  requests: [SCREENS.licenseRequests, 'Request licenses'],
  pool: [SCREENS.licensePool, 'Redeem a key'],
  renewals: [SCREENS.renewals, 'Renew all', 'Align', 'Quote'],
  quote: [SCREENS.quote, 'Revise', 'Withdraw'],
  assignment: [() => links.licenseAssignment({ coverage: 'licensed' }), 'Renew', 'Move'],
  subscriptions: [
    SCREENS.subscriptionPlans,
    'Send an offer',
    'Change cameras',
    'Change plan',
    'Resume',
    'Cancel',
  ],
  codes: [SCREENS.promotionCodes, 'Archive'],
  channels: [SCREENS.channels, 'Add channel'],
  webhook: [SCREENS.webhook, 'Edit', 'View'],
  users: [SCREENS.users, 'Add technician', 'Suspend', 'Access'],
  ownSecurity: [SCREENS.ownSecurity, 'Add a second factor'],
  teamSecurity: [SCREENS.teamSecurity, 'Set up'],
};

/** Reads as whoever is signed in on the page. */
export const firstOn =
  (page: Page): First =>
  async (list, within) => {
    const reply = await page.request.get(`${API}/${list}&limit=1`);
    const { ret } = (await reply.json()) as {
      ret?: { results: { id: string; incident?: { id: string } }[] };
    };
    const row = ret?.results[0];
    const id = (within ? row?.[within] : row)?.id;
    if (!id) throw new Error(`The demo has no row in ${list}`);
    return id;
  };

/** Waits until the screen has its heading, and nothing on it is still loading. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator('h1').first()).toBeVisible();
  await expect(
    page.locator('[role=status][aria-label]:has(> span:empty), [aria-busy=true]'),
  ).toHaveCount(0);
}
