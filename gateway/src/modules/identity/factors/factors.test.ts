import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import {
  DEMO_PASSWORD,
  demoUserId,
  MAIN_DEALER,
  OTHER_DEALER,
  TestGateway,
} from '../../../testing';
import { linkMailedTo, visit } from '../../../testing/browsing';
import { codeAt, TestBrowser } from '../../../testing/test-browser';
import { TestPasskey } from '../../../testing/test-passkey';

const API = '/cf/v1/dealer-management';

let gateway;
beforeAll(async () => (gateway = await TestGateway.start()));
beforeEach(() => gateway.advance(HOUR_MS));
afterAll(() => gateway.stop());

async function signedIn(username, tpp?) {
  const browser = new TestBrowser(gateway);
  expect(await browser.givePassword(username, DEMO_PASSWORD, tpp)).toBe('ok');
  return browser;
}
async function atSecondStep(username, on = gateway, password = DEMO_PASSWORD) {
  const browser = new TestBrowser(on);
  expect(await browser.givePassword(username, password)).toBe('second_factor_required');
  expect(await browser.isSignedIn()).toBe(false);
  return browser;
}
const finish = (browser, body) => browser.outcome('POST /auth/second_step', { body });
function nextCode(secret) {
  gateway.advance(MINUTE_MS / 2);
  return codeAt(secret, gateway.now);
}

describe('an authenticator', () => {
  it('ends the sessions that a password opened, and each code works once on all replicas', async () => {
    const [other, own] = [await signedIn('tech'), await signedIn('tech')];
    const { secret } = await own.addAuthenticator();
    expect([await own.isSignedIn(), await other.isSignedIn()]).toEqual([true, false]);

    const browsers = [
      await atSecondStep('tech'),
      await atSecondStep('tech', await gateway.replica()),
    ];
    const code = nextCode(secret);
    const outcomes = await Promise.all(browsers.map((browser) => finish(browser, { code })));
    expect(outcomes.sort()).toEqual(['ok', 'wrong_code']);
  });

  it('locks after five wrong codes, which neither the password nor a reset wipes out', async () => {
    const { secret, recovery_codes: codes } = await (await signedIn('aiko')).addAuthenticator();
    for (let guess = 0; guess < 4; guess++)
      expect(await finish(await atSecondStep('aiko'), { code: 'wrong' })).toBe('wrong_code');

    const [email, password] = ['aiko@harborlight.example', `${DEMO_PASSWORD}2`];
    await gateway.runJobs();
    gateway.advance(1000);
    await visit(gateway, '/pages/forgot-password', { email });
    const reset = await visit(gateway, (await linkMailedTo(gateway, email)).href, {
      password,
      confirm: password,
    });
    expect(reset.cookies).toEqual([]);

    const browser = await atSecondStep('aiko', gateway, password);
    await finish(browser, { code: 'wrong' });
    expect(await finish(browser, { code: nextCode(secret) })).toBe('locked');
    expect(await finish(browser, { code: codes[0] })).toBe('locked');

    gateway.advance(16 * MINUTE_MS);
    expect(await finish(browser, { code: codes[0] })).toBe('sign_in_expired');
    const typed = codes[0].toLowerCase().replaceAll('-', ' ');
    expect(await finish(await atSecondStep('aiko', gateway, password), { code: typed })).toBe('ok');
    expect(await finish(await atSecondStep('aiko', gateway, password), { code: typed })).toBe(
      'wrong_code',
    );
  });

  it("can't be joined by another on a password alone, and an admin can reset it", async () => {
    const own = await signedIn('diego');
    await own.addAuthenticator();
    const halfway = await atSecondStep('diego');
    expect(await halfway.outcome('POST /auth/second_step/setup')).toBe('sign_in_expired');

    const admin = await signedIn('admin');
    const reset = (name) =>
      admin.outcome(`POST ${API}/technicians/{id}/reset_sign_in`, {
        params: { id: demoUserId(name) },
      });
    expect([await reset('admin'), await reset('diego')]).toEqual(['own_account', 'ok']);
    expect(await own.isSignedIn()).toBe(false);
    await signedIn('diego');
    const subjects = (await gateway.mailTo('diego@harborlight.example')).map(
      ({ subject }) => subject,
    );
    expect(subjects.filter((subject) => subject.includes('two-step'))).toHaveLength(2);
  });
});

it('a passkey signs in alone only with the user verified, once, and for this origin', async () => {
  const own = await signedIn('mei');
  const key = new TestPasskey(gateway.services.config.PUBLIC_URL);
  const { passkey_options: creation } = await own.call(`POST ${API}/second_factors/setup`);
  await own.call(`POST ${API}/second_factors`, { body: { passkey: key.create(creation) } });
  const signed = async (how?) => ({
    passkey: key.sign((await own.call('POST /auth/passkey/options')).options, how),
  });
  const alone = (body) => new TestBrowser(gateway).outcome('POST /auth/passkey', { body });

  const good = await signed();
  expect([await alone(good), await alone(good)]).toEqual(['ok', 'passkey_refused']);
  expect(await alone(await signed({ origin: 'http://portal.example.net' }))).toBe(
    'passkey_refused',
  );
  expect(await alone(await signed({ isUserVerified: false }))).toBe('passkey_refused');
  expect(await finish(await atSecondStep('mei'), await signed({ isUserVerified: false }))).toBe(
    'ok',
  );
  expect(await finish(await atSecondStep('tech'), await signed())).toBe('passkey_refused');

  await (
    await signedIn('admin')
  ).call(`POST ${API}/technicians/{id}/suspend`, { params: { id: demoUserId('mei') } });
  expect(await alone(await signed())).toBe('inactive');
});

it('a sensitive change asks again after ten minutes, for the best proof that the user has', async () => {
  const admin = await signedIn('admin');
  const person = { first_name: 'A', last_name: 'B', all_customers: true };
  const changes = async () => [
    await admin.outcome(`POST ${API}/api_keys`, { body: { name: 'Script', access: 'read' } }),
    await admin.outcome(`POST ${API}/payment_account/dashboard`),
    await admin.outcome(`POST ${API}/second_factors/setup`),
    await admin.outcome(`POST ${API}/technicians`, {
      body: { ...person, email: 'boss@new.example', role: 'dealer_admin' },
    }),
    await admin.outcome(`PUT ${API}/technicians/{id}/role`, {
      params: { id: demoUserId('noah') },
      body: { role: 'dealer_billing' },
    }),
  ];
  const prove = (browser, body) => browser.outcome('POST /auth/proof', { body });

  gateway.advance(11 * MINUTE_MS);
  expect(new Set(await changes())).toEqual(new Set(['proof_required']));
  await admin.call(`POST ${API}/technicians`, { body: { ...person, email: 'hand@new.example' } });
  expect(await prove(admin, { password: 'wrong' })).toBe('wrong_password');
  expect(await prove(admin, { password: DEMO_PASSWORD })).toBe('ok');
  expect(new Set(await changes())).toEqual(new Set(['ok']));

  const priya = await signedIn('priya');
  const { secret } = await priya.addAuthenticator();
  expect(await prove(priya, { password: DEMO_PASSWORD })).toBe('wrong_code');
  expect(await prove(priya, { code: nextCode(secret) })).toBe('ok');
});

it('a required second factor guards invitations and staff, and the operator resets the last admin', async () => {
  const { tpp } = OTHER_DEALER;
  const staff = new TestBrowser(gateway);
  const asStaff = (dealer) =>
    staff.outcome('POST /auth/admin', {
      body: { organization: 'kestrel', username: 'support', password: DEMO_PASSWORD, tpp: dealer },
    });
  await asStaff(tpp);
  const admin = await signedIn('admin', tpp);
  const makeRequired = () =>
    admin.outcome(`PATCH ${API}/security_settings`, { body: { requires_second_factor: true } });
  expect(await makeRequired()).toBe('no_second_factor');
  await admin.addAuthenticator();
  expect(await makeRequired()).toBe('ok');
  expect([await admin.isSignedIn(), await staff.isSignedIn()]).toEqual([true, false]);

  const {
    results: [factor],
  } = await admin.call(`GET ${API}/second_factors`);
  expect(await admin.outcome(`DELETE ${API}/second_factors/{id}`, { params: factor })).toBe(
    'last_factor',
  );

  async function enrol(browser) {
    const { secret } = await browser.call('POST /auth/second_step/setup');
    const body = { secret, code: codeAt(secret, gateway.now) };
    expect(
      (await browser.call('POST /auth/second_step/factor', { body })).recovery_codes,
    ).toHaveLength(10);
    expect(await browser.isSignedIn()).toBe(true);
  }
  expect(await asStaff(tpp)).toBe('second_factor_missing');
  await enrol(staff);
  expect(await asStaff(MAIN_DEALER.tpp)).toBe('second_factor_required');

  const email = 'books@prairiewatch.example';
  await admin.call(`POST ${API}/technicians`, {
    body: { first_name: 'A', last_name: 'B', email, role: 'dealer_billing' },
  });
  const token = (await linkMailedTo(gateway, email)).searchParams.get('jwt');
  await gateway.anonymous
    .with({ authorization: `Bearer ${token}` })
    .call('POST /api/v1/dealer/dealer/register', {
      body: { user: { username: email, password: DEMO_PASSWORD }, tpp_number: tpp },
    });
  const invitee = new TestBrowser(gateway);
  expect(await invitee.givePassword(email, DEMO_PASSWORD, tpp)).toBe('second_factor_missing');
  const lacking = async () =>
    (await admin.call(`GET ${API}/technicians`, { query: { secondFactor: 'off' } })).results;
  expect(await lacking()).toMatchObject([{ email }]);
  await enrol(invitee);
  expect(await lacking()).toEqual([]);

  await gateway.operator.call('POST /platform/v1/users/{id}/reset_sign_in', {
    params: { id: demoUserId('admin', OTHER_DEALER) },
  });
  expect(await admin.givePassword('admin', DEMO_PASSWORD, tpp)).toBe('second_factor_missing');
});
