import { createECDH, randomUUID } from 'node:crypto';
import type { OperationId } from '@portal/shared-contracts/api';
import { REVENUE_TERMS } from '@portal/shared-contracts/revenue';
import { DEMO_PASSWORD, demoUserId } from '../testing';
import { pngOf } from '../testing/logos';
import { QUOTE_LINE, SAML_SITE, SMS_CODE, STAFF } from './fixtures';
import type { Fixtures } from './fixtures';
import type { Input } from './request';

/** Several hints make several examples. */
export type Hints = Partial<Record<OperationId, Input | Input[]>>;

const API = '/cf/v1/dealer-management';

export const SAML_REQUEST = `<AuthnRequest xmlns="urn:oasis:names:tc:SAML:2.0:protocol" ID="_1" Version="2.0" IssueInstant="2026-06-15T19:00:00Z"><Issuer xmlns="urn:oasis:names:tc:SAML:2.0:assertion">${SAML_SITE.entity_id}</Issuer></AuthnRequest>`;
const DEVICE_LIST =
  'name,serial,mac,kind,site,model\nGate,SAMPLE-1,02:00:00:00:ff:02,camera,Main Street,K1\n';
const BOOK =
  'Customer,Contact,Email,Site,Name,Serial,MAC\nSample Co,Sam,sam@sample.example,Yard,Gate,S-1,02:00:00:00:ff:03\n';

/** In the demo, what goes to such an address lands in the outbox. */
const RECEIVER_URL = 'https://receiver.example/sample';
const PUSH_KEYS = {
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: 'A'.repeat(22),
};
const RULE = { steps: [{ after_minutes: 0, groups: ['admins'] }] };

export const APPLICATION = {
  user: { username: 'applicant@new.example', password: DEMO_PASSWORD },
  application: {
    master_key: 'MK-DEMO-00001',
    business_name: 'Sample',
    first_name: 'Sample',
    last_name: 'Applicant',
    lang: 'en-US',
    timezone: 'UTC',
    consent: true,
  },
} as const;

/**
 * The parts of a valid request that no schema tells, such as a secret or a rule between two fields.
 * An operation that works with sampled values and any real record needs no entry.
 */
export function hintsFor(fixtures: Fixtures): Hints {
  const { bridge, camera, fleet } = fixtures;
  const invited = { authorization: `Bearer ${fixtures.invitationToken}` };
  const { version } = camera;
  const { agent, agentCamera, sourceInput } = fixtures;
  const { address } = sourceInput;

  return {
    ...fixtures.signInHints,
    'POST /auth/': { body: { tpp: 'TP1234567', username: 'tech' } },
    'POST /auth/admin': { body: { ...STAFF, password: fixtures.staffPassword } },
    'GET /auth/temporary_login_return': { query: { token: fixtures.temporarySession.secret } },
    'POST /auth/saml/auth': { body: { SAMLRequest: btoa(SAML_REQUEST) } },
    'POST /api/v1/user/auth/change_password': { body: { new_password: `${DEMO_PASSWORD}2` } },
    'POST /api/v1/dealer/dealer/register': [{ headers: invited }, { body: APPLICATION }],
    'POST /api/v1/web/release_reports': { body: { browser: randomUUID() } },
    'POST /files/uploads': { query: { token: fixtures.uploadGrant.token }, file: pngOf(99) },
    [`POST ${API}/dealers/create_avatar`]: { body: { image: fixtures.logo } },
    [`PUT ${API}/dealers/update_avatar`]: { body: { image: fixtures.logo } },

    [`POST ${API}/channels`]: [
      { body: { kind: 'mail', destination: 'sample@new.example' } },
      { body: { kind: 'slack', destination: RECEIVER_URL } },
    ],
    [`POST ${API}/webhooks`]: { body: { url: RECEIVER_URL } },
    [`POST ${API}/contact_methods/sms`]: { body: { number: '415 555 0123' } },
    [`POST ${API}/contact_methods/sms/confirm`]: { body: { code: SMS_CODE } },
    [`POST ${API}/contact_methods/push`]: { body: { endpoint: RECEIVER_URL, keys: PUSH_KEYS } },

    [`POST ${API}/technicians`]: { body: { customer_ids: [fleet.customerId] } },
    [`PUT ${API}/technicians/{id}/role`]: {
      params: { id: demoUserId('viewer') },
      body: { role: 'dealer_technician', customer_ids: [fleet.customerId] },
    },
    [`POST ${API}/customer_invitations`]: {
      body: { send: 'invitation', customer_ids: [fixtures.installing.id] },
    },
    [`DELETE ${API}/customers/{id}`]: { params: { id: fixtures.installing.id } },
    [`DELETE ${API}/sites/{id}`]: { params: { id: fixtures.emptySiteId } },
    [`POST ${API}/customers/{id}/devices`]: { body: { mac: '02:00:00:00:ff:01' } },
    [`POST ${API}/customers/{id}/devices/import`]: { file: Buffer.from(DEVICE_LIST) },
    [`POST ${API}/imports`]: { file: Buffer.from(BOOK) },
    [`POST ${API}/work_orders`]: [
      { body: { site_id: fleet.siteId, device_ids: [camera.id] } },
      { body: { site_id: fixtures.openAlert.site.id, alert_ids: [fixtures.openAlert.id] } },
    ],
    [`PUT ${API}/work_orders/{id}`]: {
      params: { id: fixtures.workOrder.id },
      body: { device_ids: [camera.id] },
    },
    [`POST ${API}/work_orders/{id}/photos`]: { file: pngOf(99) },
    [`GET ${API}/customers/{id}/health_report/pdf`]: { query: { month: '2026-05' } },
    [`GET ${API}/statements/pdf`]: { query: { month: '2026-05' } },
    [`PUT ${API}/devices/{id}`]: [
      { body: { version } },
      {
        body: {
          version,
          ipv4_address: '192.0.2.9',
          ipv4_subnet: '255.255.255.0',
          ipv6_address: '2001:db8::9',
          ipv6_prefix_length: 64,
        },
      },
    ],
    [`POST ${API}/devices/{id}/move`]: { body: { version } },
    [`POST ${API}/devices/{id}/replace`]: { body: { version, mac: '02:00:00:00:ff:01' } },
    [`POST ${API}/upgrades`]: { body: { device_ids: [bridge.id] } },
    'POST /device/v1/heartbeat': {
      body: { sequence: 9, devices: [{ serial: camera.serial, online: true }] },
    },
    'PUT /device/v1/snapshot': {
      body: { serial: camera.serial, image: pngOf(99).toString('base64') },
    },

    [`GET ${API}/devices/{id}/sources`]: { params: { id: agent.id } },
    [`POST ${API}/devices/{id}/sources`]: {
      params: { id: agent.id },
      body: { sources: [sourceInput] },
    },
    [`POST ${API}/devices/{id}/discover`]: { params: { id: agent.id } },
    [`DELETE ${API}/sources/{id}`]: { params: { id: fixtures.foundSource.id } },
    [`POST ${API}/devices/{id}/restart`]: { params: { id: agentCamera.id } },
    [`POST ${API}/devices/{id}/accept_view`]: { params: { id: agentCamera.id } },
    [`PUT ${API}/devices/{id}/picture_check`]: {
      params: { id: agentCamera.id },
      body: { enabled: false },
    },
    'POST /device/v1/pairings': {
      body: { code: fixtures.pairing.code, public_key: agent.publicKey },
    },
    'PUT /device/v1/sightings': { body: { sightings: [{ address }] } },
    'POST /device/v1/sources': { body: sourceInput },
    'PUT /device/v1/sources/{id}': {
      params: { id: fixtures.agentSource.id },
      body: { address, revision: 0 },
    },

    [`POST ${API}/alert_rules`]: { body: RULE },
    [`PUT ${API}/alert_rules/{id}`]: { body: RULE },
    [`POST ${API}/rotas/{id}/swaps`]: { body: { end_time: '09:00' } },

    [`GET ${API}/license_assignments/preview`]: [
      { query: { camera_ids: [camera.id] } },
      { query: { customer_id: fleet.customerId } },
      { query: { site_id: fleet.siteId } },
    ],
    [`POST ${API}/license_assignments`]: [
      { body: { camera_ids: [camera.id] } },
      { body: { customer_id: fleet.customerId, skip_ineligible: true } },
      { body: { site_id: fleet.siteId, skip_ineligible: true } },
    ],
    [`POST ${API}/customer_renewals`]: { body: fixtures.renewal },
    [`POST ${API}/term_alignments`]: { body: fixtures.alignment },
    [`POST ${API}/quotes`]: { body: { lines: [QUOTE_LINE] } },
    [`POST ${API}/redeemed_keys`]: { body: { key: fixtures.licenseKey } },
    [`POST ${API}/promotion_codes`]: [
      { body: { amount_off: 100 } },
      { body: { percent_off: 10, duration: 'repeating', months: 3 } },
    ],
    [`POST ${API}/promotion_codes/preview`]: [
      { body: { amount_off: 100 } },
      { body: { percent_off: 10 } },
    ],
    [`POST ${API}/payment_account/consent`]: { body: { version: REVENUE_TERMS.version } },

    'DELETE /platform/v1/staff/{organization}/{username}': { params: STAFF },
    'POST /platform/v1/license_keys/revoke': { body: { key: fixtures.licenseKey } },
    'POST /platform/v1/products': { body: { sku: 'SAMPLE-1Y' } },
    'POST /platform/v1/orders/{number}/refunds': { params: { number: fixtures.paidOrder.number } },
    'POST /platform/v1/payments/{transaction}/refunds': {
      params: { transaction: fixtures.payment.transaction_id },
    },
  };
}
