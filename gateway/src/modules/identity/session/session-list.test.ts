import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { demoUserId, OTHER_DEALER, TestGateway } from '../../../testing';
import { TestBrowser } from '../../../testing/test-browser';

const API = '/cf/v1/dealer-management';

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
afterAll(() => gateway.stop());

async function signedIn(username) {
  const browser = new TestBrowser(gateway);
  await browser.givePassword(username);
  return browser;
}
const sessionsOf = async (caller, name) =>
  (await caller.call(`GET ${API}/sessions`, { query: { userId: demoUserId(name) } })).results;
const end = async (caller, { id }) =>
  (await caller.send(`DELETE ${API}/sessions/{id}`, { params: { id } })).statusCode;

it("shows and ends a user's sessions for them and their admins alone", async () => {
  const [first, second] = [await signedIn('tech'), await signedIn('tech')];
  const own = await sessionsOf(first, 'tech');
  expect(own).toMatchObject([{ browser: 'Firefox, Windows', address: '127.0.0.1' }, {}]);
  const other = own.find(({ is_current }) => !is_current);

  for (const stranger of [await signedIn('aiko'), await gateway.signIn('admin', OTHER_DEALER.tpp)])
    expect([await sessionsOf(stranger, 'tech'), await end(stranger, other)]).toEqual([[], 404]);
  await end(first, other);
  expect([await first.isSignedIn(), await second.isSignedIn()]).toEqual([true, false]);
  await end(admin, (await sessionsOf(admin, 'tech'))[0]);
  expect(await first.isSignedIn()).toBe(false);
});

it('mails about a new browser, but not the first, a known one, or a program that comes back', async () => {
  const mails = () => gateway.mailTo('mei@harborlight.example');
  await (await signedIn('mei')).givePassword('mei');
  expect(await mails()).toEqual([]);
  await signedIn('mei');
  expect(await mails()).toMatchObject([
    { text: expect.stringContaining('127.0.0.1, using Firefox') },
  ]);
  await gateway.signIn('mei');
  await gateway.signIn('mei');
  expect(await mails()).toHaveLength(2);
});

it('logs sign-ins, failures, exports and role changes, with the address for admins only', async () => {
  const noah = new TestBrowser(gateway);
  for (const step of [
    () => noah.givePassword('noah', 'wrong'),
    () => noah.givePassword('noah'),
    () => noah.send(`GET ${API}/customers/export`),
    () =>
      admin.call(`PUT ${API}/technicians/{id}/role`, {
        params: { id: demoUserId('noah') },
        body: { role: 'dealer_read_only' },
      }),
  ]) {
    gateway.advance(1000);
    await step();
  }
  const { results } = await admin.call(`GET ${API}/activity`, { query: { limit: 4 } });
  expect(results.map(({ action, target_name, address }) => [action, target_name, address])).toEqual(
    [
      ['user.role-changed', 'Noah Fischer (Read-only)', '127.0.0.1'],
      ['list.exported', 'customers', '127.0.0.1'],
      ['sign-in.password', 'Noah Fischer', '127.0.0.1'],
      ['sign-in.wrong-password', 'Noah Fischer', '127.0.0.1'],
    ],
  );

  await admin.call(`POST ${API}/customers`, {
    body: { name: 'Log Co', contact_name: 'Pat', email: 'pat@log.example' },
  });
  const seen = await noah.call(`GET ${API}/customer_activity`, { query: { limit: 1 } });
  expect(seen.results).toMatchObject([{ target_name: 'Log Co', address: null }]);
});

it('offers only those who handle alerts for a rota', async () => {
  const query = { passes: 'handleAlerts', limit: 100 };
  const { results } = await admin.call(`GET ${API}/technicians`, { query });
  expect(new Set(results.map(({ role }) => role))).toEqual(
    new Set(['dealer_admin', 'dealer_technician', 'dealer_dispatcher']),
  );
});

it('keeps the last admin', async () => {
  const { results } = await admin.call(`GET ${API}/technicians`, { query: { limit: 100 } });
  expect(results.filter(({ is_last_admin }) => is_last_admin)).toMatchObject([
    { username: 'admin' },
  ]);
  const input = { params: { id: demoUserId('admin') }, body: { role: 'dealer_billing' } };
  await expect(admin.call(`PUT ${API}/technicians/{id}/role`, input)).rejects.toMatchObject({
    extra: { code: 'last_admin' },
  });
});

it("ends an idle session for good, and the portal's own calls don't count as use", async () => {
  const limit = (caller, idle_minutes) =>
    caller.call(`PATCH ${API}/security_settings`, { body: { idle_minutes } });
  await limit(admin, 15);
  const [busy, away] = [await signedIn('diego'), await signedIn('diego')];
  gateway.advance(10 * MINUTE_MS);
  await busy.isSignedIn();
  await away.with({ 'x-background': '1' }).call(`GET ${API}/dashboard`);
  gateway.advance(10 * MINUTE_MS);
  expect([await busy.isSignedIn(), await away.isSignedIn()]).toEqual([true, false]);

  await limit(await gateway.signIn('admin'), null);
  expect([await busy.isSignedIn(), await away.isSignedIn()]).toEqual([true, false]);
});
