import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eq } from 'drizzle-orm';
import { MIGRATIONS_DIR } from '../../../platform';
import { TestCustomers, TestFleet, TestGateway } from '../../../testing';
import { deviceCommands } from './tables';

const API = '/cf/v1/dealer-management';

let gateway, admin, browser, fleet, camera, home;
beforeAll(async () => {
  gateway = await TestGateway.start({ RATE_LIMIT: '1000', PUBLIC_RATE_LIMIT: '1000' });
  admin = await gateway.signIn('admin');
  browser = new TestCustomers(gateway, admin);
});
beforeEach(async () => {
  fleet = await TestFleet.create(gateway, admin);
  camera = await fleet.add('camera');
  await camera.beat({ storage: { state: 'unformatted' } });
  const email = `${fleet.customerId}@customer.example`;
  await browser.post('/pages/customer', { email });
  home = await browser.mailedPath({ email });
});
afterAll(() => gateway.stop());

const choose = (page, fields) => browser.post(home.replace('?', `/${page}?`), fields);
const endAccess = () => choose('full-access', { answer: 'end' });
const grantAccess = () => choose('full-access', { answer: 'grant', seconds: '3600' });
const format = () => admin.call(`POST ${API}/devices/{id}/format`, { params: { id: camera.id } });
const saveSettings = async (orientation) =>
  admin.call(`PUT ${API}/devices/{id}`, {
    params: { id: camera.id },
    body: { version: (await camera.read()).version, orientation },
  });
const handedOver = async (device = camera) =>
  (await device.beat()).commands.map(({ type }) => type);

it('cancels a queued format when full access ends, for good, though monitoring goes on', async () => {
  await format();
  await endAccess();
  expect(await handedOver()).toEqual([]);
  await grantAccess();
  expect(await handedOver()).toEqual([]);
});

it('holds a command back from the moment that access expires', async () => {
  await format();
  await fleet.changeCustomer({ accessExpiresAt: gateway.now });
  expect(await handedOver()).toEqual([]);
});

it('lets a format that has begun run to its end', async () => {
  await format();
  const [{ id }] = (await camera.beat()).commands;
  const body = { state: 'running', progress: 10 };
  await camera.client.call('POST /device/v1/commands/{id}', { params: { id }, body });
  await endAccess();
  expect(await handedOver()).toEqual(['format']);
});

it('hands an upgrade over with health access, and not without it', async () => {
  const bridge = await fleet.add('bridge');
  await bridge.beat({ firmware: '4.1.6' });
  await admin.call(`POST ${API}/upgrades`, { body: { device_ids: [bridge.id] } });
  await endAccess();
  expect(await handedOver(bridge)).toEqual(['upgrade']);
  await choose('monitoring', { consent: 'no' });
  expect(await handedOver(bridge)).toEqual([]);
});

it('keeps saved settings waiting through a restriction, until full access returns', async () => {
  await saveSettings('mirror');
  await choose('monitoring', { consent: 'no' });
  await endAccess();
  expect(await handedOver()).toEqual([]);

  await choose('monitoring', { consent: 'yes' });
  expect(await handedOver()).toEqual([]);
  expect((await camera.read()).configure.state).toBe('queued');

  await grantAccess();
  expect((await camera.beat()).commands).toMatchObject([
    { type: 'configure', payload: { orientation: 'mirror' } },
  ]);
});

it('revives, by a migration, the latest settings that a restriction had cancelled', async () => {
  await saveSettings('rotate_90');
  await saveSettings('mirror');
  await format();
  await gateway.db
    .update(deviceCommands)
    .set({ state: 'cancelled', finishedAt: gateway.now })
    .where(eq(deviceCommands.deviceId, camera.id));

  const migration = path.join(MIGRATIONS_DIR, '0130_waiting_settings.sql');
  await gateway.services.database.runSql(readFileSync(migration, 'utf8'));
  expect((await camera.beat()).commands).toMatchObject([{ payload: { orientation: 'mirror' } }]);
});
