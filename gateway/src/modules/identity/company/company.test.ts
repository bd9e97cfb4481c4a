import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { demoUserId, MAIN_DEALER, TestGateway } from '../../../testing';
import { CompanyProvider } from '../../../testing/company-provider';
import { codeAt, TestBrowser } from '../../../testing/test-browser';

const COMPANY = '/cf/v1/dealer-management/company_sign_in';
const person = (name, sub = `id-${name}`) => ({ sub, email: `${name}@harborlight.example` });

let gateway, provider, admin, factor;
beforeAll(async () => {
  gateway = await TestGateway.start({ OUTBOUND_ALLOW: '127.0.0.1/32' });
  provider = await CompanyProvider.start('http://portal.example/login/company');
  admin = new TestBrowser(gateway);
  await admin.givePassword('admin');
});
afterAll(async () => {
  provider.stop();
  await gateway.stop();
});

const save = (changes = {}) =>
  admin.outcome(`PUT ${COMPANY}`, { body: { ...provider.settings, ...changes } });
const makeRequired = () => admin.outcome(`PUT ${COMPANY}/required`, { body: { enabled: true } });
const begin = (browser) => browser.call('POST /auth/company', { body: { tpp: MAIN_DEALER.tpp } });
const comeBack = (browser, query) =>
  browser.outcome('POST /auth/company/return', { body: { query } });

async function tryAs(who) {
  const query = await provider.answer((await admin.call(`POST ${COMPANY}/test`)).url, who);
  return admin.outcome(`POST ${COMPANY}/test_result`, { body: { query } });
}
const viaProvider = async (who, browser = new TestBrowser(gateway)) =>
  comeBack(browser, await provider.answer((await begin(browser)).url, who));

it('names what is wrong with an issuer', async () => {
  expect(await save({ issuer: 'https://127.0.0.2' })).toBe('provider_address_private');
  expect(await save({ issuer: 'http://provider.example' })).toBe('invalid_input');
  expect(await save({ issuer: `${provider.settings.issuer}/elsewhere` })).toBe('provider_failed');
});

it("is off, and can't be required, until the admin has tested it with their own account", async () => {
  expect(await save({ client_secret: 'mistyped' })).toBe('ok');
  await expect(begin(admin)).rejects.toMatchObject({ extra: { code: 'company_sign_in_off' } });
  expect([await tryAs(person('admin')), await makeRequired()]).toEqual([
    'provider_failed',
    'provider_not_tested',
  ]);
  await save();
  expect([await tryAs(person('tech')), await tryAs(person('admin'))]).toEqual([
    'company_account_differs',
    'ok',
  ]);
  expect(await viaProvider(person('admin'))).toBe('ok');
  expect(JSON.stringify(await admin.call(`GET ${COMPANY}`))).not.toContain(
    provider.settings.client_secret,
  );
});

it('links by a password and a matching email, and from then on goes by the subject', async () => {
  const browser = new TestBrowser(gateway);
  expect(await viaProvider(person('tech'), browser)).toBe('company_account_unlinked');
  expect(await browser.isSignedIn()).toBe(false);
  await browser.givePassword('aiko');
  expect(await viaProvider(person('tech'), browser)).toBe('company_account_unlinked');
  await browser.givePassword('tech');

  expect(await viaProvider({ sub: 'id-tech', email: 'renamed@company.example' })).toBe('ok');
  const impostor = new TestBrowser(gateway);
  await viaProvider(person('tech', 'someone-else'), impostor);
  await impostor.givePassword('tech');
  expect(await viaProvider(person('tech', 'someone-else'))).toBe('company_account_unlinked');
});

it('takes an answer once, and only in the browser that asked', async () => {
  const [own, other] = [new TestBrowser(gateway), new TestBrowser(gateway)];
  const query = await provider.answer((await begin(own)).url, person('tech'));
  expect(await comeBack(other, query)).toBe('sign_in_expired');
  await begin(other);
  expect(await comeBack(other, query)).toBe('provider_failed');
  expect([await comeBack(own, query), await comeBack(own, query)]).toEqual([
    'ok',
    'sign_in_expired',
  ]);
});

it('once required, shuts out passwords, still asks for a second factor, and lets newcomers link', async () => {
  const [byPassword, byProvider] = [new TestBrowser(gateway), new TestBrowser(gateway)];
  await byPassword.givePassword('mei');
  await viaProvider(person('tech'), byProvider);
  expect(await makeRequired()).toBe('no_second_factor');
  factor = await admin.addAuthenticator();
  expect(await makeRequired()).toBe('ok');
  expect([await byPassword.isSignedIn(), await byProvider.isSignedIn()]).toEqual([false, true]);

  expect(await byPassword.givePassword('mei')).toBe('company_sign_in_required');
  await viaProvider({ ...person('mei'), email_verified: false }, byPassword);
  expect(await byPassword.givePassword('mei')).toBe('company_sign_in_required');
  await viaProvider(person('mei'), byPassword);
  expect(await byPassword.givePassword('mei')).toBe('ok');
  expect(await viaProvider(person('admin'))).toBe('second_factor_required');

  await admin.call('POST /cf/v1/dealer-management/technicians/{id}/suspend', {
    params: { id: demoUserId('tech') },
  });
  expect(await viaProvider(person('tech'))).toBe('inactive');
});

it("has two ways back in when the provider is down: an admin's recovery code, and the operator", async () => {
  provider.stop();
  const browser = new TestBrowser(gateway);
  await expect(begin(browser)).rejects.toMatchObject({ extra: { code: 'provider_failed' } });
  await browser.givePassword('admin');
  gateway.advance(MINUTE_MS);
  const finish = (code) => browser.outcome('POST /auth/second_step', { body: { code } });
  expect(await finish(codeAt(factor.secret, gateway.now))).toBe('company_sign_in_required');
  expect(await finish(factor.recovery_codes[0])).toBe('ok');

  await gateway.operator.call('DELETE /platform/v1/dealers/{tpp}/company_sign_in/required', {
    params: MAIN_DEALER,
  });
  expect(await browser.givePassword('noah')).toBe('ok');
});
