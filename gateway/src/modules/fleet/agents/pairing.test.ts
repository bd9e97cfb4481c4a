import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { agentVersion } from '@portal/shared-contracts/agent';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { TestFleet, TestGateway } from '../../../testing';
import { newAgentKey, TestAgent } from '../../../testing/test-agent';

const API = '/cf/v1/dealer-management';
let gateway, admin, fleet;
let addresses = 0;

beforeAll(async () => {
  gateway = await TestGateway.start({ AGENT_FILE: __filename });
  admin = await gateway.signIn('admin');
});
beforeEach(async () => {
  fleet = await TestFleet.create(gateway, admin);
  addresses++;
});
afterAll(() => gateway.stop());

const newCode = async (id = fleet.siteId) =>
  (await admin.call(`POST ${API}/sites/{id}/pairing_codes`, { params: { id } })).code;
const pair = (code, key = newAgentKey(), remoteAddress = `127.0.1.${addresses}`) =>
  gateway.anonymous.call(
    'POST /device/v1/pairings',
    { body: { code, public_key: key.publicKey, hostname: 'front-desk' } },
    { remoteAddress },
  );
const refusal = (code) => ({ extra: { code } });
const bridges = async () =>
  (await admin.call(`GET ${API}/devices`, { query: { siteId: fleet.siteId } })).results;
const beat = (token) =>
  gateway.anonymous
    .with({ authorization: `Bearer ${token}` })
    .call('POST /device/v1/heartbeat', { body: { sequence: 1 } });

it('makes the bridge, which is online from its first heartbeat', async () => {
  const code = await newCode();
  expect(code).toMatch(/^[2-9A-Z]{4}-[2-9A-Z]{4}$/);
  const { token, site } = await pair(` ${code.toLowerCase().replace('-', ' ')}`);
  expect(site).toBe('Main Street');
  await beat(token);
  expect(await bridges()).toMatchObject([
    { kind: 'bridge', name: 'front-desk', is_agent: true, status: 'online', mac: null },
  ]);
});

it('lets one of two computers use a code', async () => {
  const code = await newCode();
  const outcomes = await Promise.allSettled([pair(code), pair(code)]);
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: refusal('code_used') },
  ]);
  expect(await bridges()).toHaveLength(1);
});

it('gives the same agent a new token when it asks again, and ends the old one', async () => {
  const [code, key] = [await newCode(), newAgentKey()];
  const first = await pair(code, key);
  await pair(code, key);
  const last = await pair(await newCode(), key);
  expect(await bridges()).toHaveLength(1);
  await expect(beat(first.token)).rejects.toMatchObject({ status: 401 });
  expect(await beat(last.token)).toMatchObject({ accepted: true });
  await expect(pair(await newCode(await fleet.addSite('Other')), key)).rejects.toMatchObject(
    refusal('paired_elsewhere'),
  );
});

it('takes a code for 15 minutes', async () => {
  const [early, late] = [await newCode(), await newCode()];
  gateway.advance(15 * MINUTE_MS - 1);
  await pair(early);
  gateway.advance(1);
  await expect(pair(late)).rejects.toMatchObject(refusal('code_expired'));
});

it('locks an address after five guesses, even for a right code, and no other address', async () => {
  const code = await newCode();
  for (let guess = 0; guess < 5; guess++)
    await expect(pair(`AAAA-222${guess}`)).rejects.toMatchObject(refusal('unknown_code'));
  await expect(pair(code)).rejects.toMatchObject({ status: 429 });
  await pair(code, newAgentKey(), '127.0.2.1');
});

it('needs full access, both to make a code and to use it', async () => {
  const code = await newCode();
  await fleet.changeCustomer({ access: 'health' });
  await expect(newCode()).rejects.toMatchObject(refusal('full_access_needed'));
  await expect(pair(code)).rejects.toMatchObject(refusal('full_access_needed'));
});

it("refuses a deleted site's code", async () => {
  const code = await newCode();
  await admin.call(`DELETE ${API}/sites/{id}`, { params: { id: fleet.siteId } });
  await expect(pair(code)).rejects.toMatchObject(refusal('code_expired'));
});

it('offers an agent the file that it serves, and no token, replacement or settings', async () => {
  const agent = await TestAgent.pair(gateway, admin, fleet.siteId);
  const params = { id: agent.id };
  const served = await gateway.anonymous.send('GET /agent/site-agent.mjs');
  expect(served.body).toBe(readFileSync(__filename, 'utf8'));
  const sha256 = createHash('sha256').update(served.rawPayload).digest('hex');
  const state = async () =>
    (await admin.call(`GET ${API}/servers`, { query: params })).results[0].state;

  await agent.beat();
  expect(await state()).toBe('available');
  await admin.call(`POST ${API}/upgrades`, { body: { device_ids: [agent.id] } });
  expect((await agent.beat()).commands).toMatchObject([{ type: 'upgrade', payload: { sha256 } }]);
  expect((await agent.beat({}, agentVersion(sha256))).commands).toEqual([]);
  expect(await state()).toBe('up_to_date');

  await expect(admin.call(`POST ${API}/devices/{id}/token`, { params })).rejects.toMatchObject(
    refusal('pair_instead'),
  );
  const edit = (body) =>
    admin.call(`PUT ${API}/devices/{id}`, { params, body: { version: 1, ...body } });
  await expect(edit({ ipv4_address: null })).rejects.toMatchObject(refusal('not_capable'));
  await edit({ name: 'Back office', mac: '' });
});
