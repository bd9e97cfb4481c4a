import { randomUUID } from 'node:crypto';
import type { Alert } from '@portal/shared-contracts/alerts';
import { words } from '@portal/shared-contracts/i18n';
import { smsNumbers } from '../modules/integrations/contact-methods/tables';
import { mismatches } from '../modules/payments/reconciliation/tables';
import { only } from '../platform/database/queries';
import { seal } from '../platform/secrets';
import { demoUserId, MAIN_DEALER, OTHER_DEALER, TestCustomers, TestFleet } from '../testing';
import type { TestClient, TestGateway } from '../testing';
import { linkMailedTo } from '../testing/browsing';
import { LicenseShop } from '../testing/license-shop';
import { pngOf, uploadLogo } from '../testing/logos';
import { TestAgent } from '../testing/test-agent';
import { SAMPLE_URL } from './samples';
import { arrangeSignIn } from './sign-in-fixtures';

const API = '/cf/v1/dealer-management';

export const STAFF = { organization: 'kestrel', username: 'sample' };
export const SMS_CODE = '123456';
export const QUOTE_LINE = { kind: 'new', sku: 'CORE-1Y', quantity: 1, unit_price: 100 } as const;
export const SAML_SITE = { name: 'sample', entity_id: 'urn:sample', reply_urls: [SAMPLE_URL] };

async function arrangeFleet(gateway: TestGateway, admin: TestClient) {
  const fleet = await TestFleet.create(gateway, admin);
  const bridge = await fleet.add('bridge');
  const addCamera = () => fleet.add('camera', { parent_id: bridge.id, manufacturer: 'Kestrel' });
  const [camera, licensedCamera] = [await addCamera(), await addCamera()];
  const storage = { state: 'normal', capacity_gb: 64 } as const;
  const report = {
    firmware: '4.0.0',
    devices: [camera, licensedCamera].map(({ serial }) => ({ serial, online: true, storage })),
  };
  await bridge.beat(report);

  await bridge.client.call('PUT /device/v1/snapshot', {
    body: { serial: camera.serial, image: pngOf(99).toString('base64') },
  });
  await admin.call(`POST ${API}/devices/{id}/snapshot`, { params: { id: licensedCamera.id } });
  const command = only((await bridge.beat(report)).commands);
  const { version } = await camera.read();
  const emptySiteId = await fleet.addSite('Empty');
  return { fleet, bridge, camera: { ...camera, version }, licensedCamera, command, emptySiteId };
}

async function arrangeAgent(gateway: TestGateway, admin: TestClient, fleet: TestFleet) {
  const agent = await TestAgent.pair(gateway, admin, fleet.siteId);
  const source = await agent.connect('rtsp://192.0.2.1/live');
  await agent.beat();
  await agent.sight({ address: 'http://192.0.2.2/onvif/device_service' });
  const { sources } = await agent.overview();
  return {
    agent,
    agentSource: source,
    agentCamera: only(source.cameras),
    foundSource: only(sources.filter(({ state }) => state === 'found')),
    sourceInput: await agent.seal('rtsp://192.0.2.3/live'),
    pairing: await admin.call(`POST ${API}/sites/{id}/pairing_codes`, {
      params: { id: fleet.siteId },
    }),
  };
}

async function arrangeLicenses(gateway: TestGateway, admin: TestClient, cameraId: string) {
  const shop = new LicenseShop(gateway, admin);
  const paidOrder = await shop.buy('CORE-1Y', 200);
  await admin.call(`POST ${API}/license_assignments`, {
    body: { sku: 'CORE-1Y', camera_ids: [cameraId] },
  });
  const licenses = await admin.call(`GET ${API}/licenses`, { query: { cameraId } });
  return {
    paidOrder,
    pendingOrder: await shop.order('CORE-1Y', 1),
    license: only(licenses.results),
    licenseKey: await shop.issueKey('CORE-1Y', 1),
  };
}

/** Previews for a customer of its own, whose licenses end on different days and the pool can renew. */
async function arrangeRenewals(gateway: TestGateway, admin: TestClient) {
  const shop = new LicenseShop(gateway, admin);
  const { customerId: customer_id, cameraIds } = await shop.licensedSite('CORE-1Y', 2);
  await shop.assign('CORE-1Y', cameraIds.slice(1));
  const selection = { period: 'year' as const, customer_ids: [customer_id] };
  const renewal = await admin.call(`GET ${API}/customer_renewals/preview`, { query: selection });
  const alignment = await admin.call(`GET ${API}/term_alignments/preview`, {
    query: { customer_id },
  });
  return {
    renewal: { ...selection, fingerprint: renewal.fingerprint },
    alignment: { customer_id, fingerprint: alignment.fingerprint },
  };
}

/** One that the examples can revise, and one of another dealer. */
async function arrangeQuotes(gateway: TestGateway, admin: TestClient, customerId: string) {
  const draft = (author: TestClient, customer_id: string) =>
    author.call(`POST ${API}/quotes`, { body: { customer_id, lines: [QUOTE_LINE] } });
  const stranger = await gateway.signIn('admin', OTHER_DEALER.tpp);
  const theirs = await stranger.call(`GET ${API}/customers`, { query: { stage: 'complete' } });
  await draft(stranger, only(theirs.results).id);
  return draft(admin, customerId);
}

async function arrangePeople(gateway: TestGateway, admin: TestClient, customerId: string) {
  const { operator } = gateway;
  await operator.call('PUT /platform/v1/saml_sites', { body: SAML_SITE });
  const staff = await operator.call('PUT /platform/v1/staff', {
    body: { ...STAFF, name: 'Sample' },
  });

  const email = `${randomUUID()}@invited.example`;
  await admin.call(`POST ${API}/technicians`, {
    body: { first_name: 'Sample', last_name: 'Invited', email, customer_ids: [customerId] },
  });
  return {
    staffPassword: staff.password,
    invitationToken: (await linkMailedTo(gateway, email)).searchParams.get('jwt'),
    temporarySession: await admin.call(`POST ${API}/customers/{id}/access/session`, {
      params: { id: customerId },
    }),
  };
}

/** Cancelled, so that the alert can be given another. */
async function arrangeWorkOn(admin: TestClient, alert: Alert): Promise<void> {
  const { id } = await admin.call(`POST ${API}/work_orders`, {
    body: { site_id: alert.site.id, title: 'Sample', alert_ids: [alert.id] },
  });
  await admin.call(`POST ${API}/work_orders/{id}/cancel`, {
    params: { id },
    body: { reason: 'Sample' },
  });
}

/** One code for each user who sends the examples. */
async function arrangeSmsCodes({ db, services }: TestGateway): Promise<void> {
  const waiting = {
    dealerId: MAIN_DEALER.id,
    unverifiedNumber: '+14155550123',
    sealedCode: await seal(services.config, { code: SMS_CODE }),
    codeExpiresAt: new Date('2030-01-01'),
  };
  await db.insert(smsNumbers).values(
    ['admin', 'priya', 'dispatch', 'billing', 'viewer'].map((name) => ({
      ...waiting,
      userId: demoUserId(name),
    })),
  );
}

/** Adds to the demo data what some operation needs and the demo lacks. */
export async function createFixtures(gateway: TestGateway) {
  const admin = await gateway.signIn('admin');
  const signIn = await arrangeSignIn(gateway, admin);
  const devices = await arrangeFleet(gateway, admin);
  const { fleet, bridge, camera, licensedCamera, command } = devices;
  const licenses = await arrangeLicenses(gateway, admin, licensedCamera.id);

  const quote = await arrangeQuotes(gateway, admin, fleet.customerId);
  await gateway.db.insert(mismatches).values({
    subject: 'charge',
    reference: 'ch_sample',
    problem: words('Sample', '示例'),
    foundAt: gateway.now,
  });
  await arrangeSmsCodes(gateway);
  const logo = await uploadLogo(admin, pngOf(99));
  await admin.call(`POST ${API}/dealers/create_avatar`, { body: { image: logo } });
  const alerts = await admin.call(`GET ${API}/alerts`, { query: { state: 'unread' } });
  await arrangeWorkOn(admin, only(alerts.results));
  const payments = await admin.call(`GET ${API}/payments`, { query: { status: 'paid' } });
  const installing = await new TestCustomers(gateway, admin).installing();
  await admin.call(`PUT ${API}/customers/{id}/installation`, {
    params: { id: installing.id },
    body: { step: 'review' },
  });

  return {
    admin,
    ...signIn,
    ...devices,
    ...(await arrangeAgent(gateway, admin, fleet)),
    ...licenses,
    ...(await arrangeRenewals(gateway, admin)),
    ...(await arrangePeople(gateway, admin, fleet.customerId)),
    logo,
    uploadGrant: await admin.call('GET /api/v1/face/tracking_objects/get_token'),
    openAlert: only(alerts.results),
    workOrder: await admin.call(`POST ${API}/work_orders`, {
      body: { site_id: fleet.siteId, title: 'Sample' },
    }),
    payment: only(payments.results),
    installing,
    /** Records that belong together, and are tried first. */
    preferred: {
      customers: fleet.customerId,
      sites: fleet.siteId,
      devices: camera.id,
      cameras: camera.id,
      parents: bridge.id,
      commands: command.id,
      alerts: only(alerts.results).id,
      licenses: licenses.license.id,
      replaced_quotes: quote.id,
      users: demoUserId('admin'),
      assignees: demoUserId('admin'),
      logos: MAIN_DEALER.id,
    },
  };
}

export type Fixtures = Awaited<ReturnType<typeof createFixtures>>;
