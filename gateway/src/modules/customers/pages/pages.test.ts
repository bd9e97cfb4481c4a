import { DAY_MS, HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { MAIN_DEALER, TEST_START, TestCustomers, TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { dealers } from '../../identity';

const API = '/cf/v1/dealer-management';
const SUPPORT = 'help@dealer.example';

let gateway, admin, customers;
beforeAll(async () => {
  gateway = await TestGateway.start({ PUBLIC_RATE_LIMIT: '1000' });
  admin = await gateway.signIn('admin');
  customers = new TestCustomers(gateway, admin);
  await gateway.db
    .update(dealers)
    .set({ supportFirstName: '<Sam>', supportEmail: SUPPORT, supportPhone: '4155550100' })
    .where(eq(dealers.id, MAIN_DEALER.id));
});
afterEach(() => gateway.setTime(TEST_START));
afterAll(() => gateway.stop());

async function activeCustomer(account = {}) {
  const customer = await customers.installing(account);
  const home = await customers.activate(customer);
  return { ...customer, home, accessPage: home.replace('?', '/full-access?') };
}

const grant = (path, ms) => customers.post(path, { answer: 'grant', seconds: String(ms / 1000) });

async function requestAccess(customer) {
  await admin.call(`POST ${API}/customers/{id}/access/request`, { params: { id: customer.id } });
  return customers.mailedPath(customer);
}

async function timeLeft({ id }) {
  const { full_access } = await admin.call(`GET ${API}/customers/{id}`, { params: { id } });
  return Date.parse(full_access.expires_at) - gateway.now.getTime();
}

/** What the browser posts when the customer changes nothing and presses the first button. */
async function defaultsOf(path) {
  const { body } = await customers.open(path);
  const [, after] = /name="after" value="(\d+)"/.exec(body);
  const [, seconds] = /<option value="(\d+)"/.exec(body);
  return { answer: 'grant', after, seconds };
}

describe('more time', () => {
  it.each([
    ["the request's page", (_, mailed) => mailed],
    ['their own page', ({ accessPage }) => accessPage],
  ])('is added to what is running, once for a double click on %s', async (_, pageOf) => {
    const customer = await activeCustomer();
    await grant(customer.accessPage, 7 * DAY_MS);
    const path = pageOf(customer, await requestAccess(customer));
    const fields = await defaultsOf(path);

    for (const click of ['first', 'second'])
      expect([click, (await customers.post(path, fields)).statusCode < 400]).toEqual([click, true]);
    expect(await timeLeft(customer)).toBe(7 * DAY_MS + HOUR_MS);
  });

  it('neither cuts nor brings back access from a stale page', async () => {
    const customer = await activeCustomer();
    await grant(customer.accessPage, DAY_MS);
    const stale = await defaultsOf(customer.accessPage);
    await grant(customer.accessPage, 7 * DAY_MS);
    await customers.post(customer.accessPage, stale);
    expect(await timeLeft(customer)).toBe(7 * DAY_MS);

    await customers.post(customer.accessPage, { answer: 'end' });
    await customers.post(customer.accessPage, stale);
    expect(await timeLeft(customer)).toBe(HOUR_MS);
  });

  it("can't end more than 30 days from now, and the link survives the refusal", async () => {
    const customer = await activeCustomer();
    await grant(customer.accessPage, 28 * DAY_MS);
    const path = await requestAccess(customer);
    expect((await grant(path, 7 * DAY_MS)).statusCode).toBe(400);
    await grant(path, DAY_MS);
    expect(await timeLeft(customer)).toBe(29 * DAY_MS);
  });
});

it('says that access goes on after a stale Decline, and offers to end it', async () => {
  const customer = await activeCustomer();
  const mailed = await requestAccess(customer);
  await grant(mailed, DAY_MS);

  const own = await customers.post(customer.accessPage, { answer: 'decline' });
  expect(own.body).toContain('still has full admin access');
  expect(own.body).toContain('End access now');
  const { body } = await customers.post(mailed, { answer: 'decline' });
  expect(body).toContain('has it until');
  expect(body).not.toContain('declined');
});

it('takes both clicks of a double click on Activate home, but no later one', async () => {
  const customer = await customers.installing();
  await customers.invite(customer);
  const path = await customers.mailedPath(customer);
  const click = () => customers.post(path, { consent: 'yes' });

  for (const { headers } of await Promise.all([click(), click()]))
    expect((await customers.open(headers.location)).body).toContain('Your account is active.');
  gateway.advance(MINUTE_MS);
  expect((await click()).body).toContain('already active');
});

describe('the support contact', () => {
  it("ends a customer's mail, as text, and gets the replies", async () => {
    const [mail] = await gateway.mailTo((await activeCustomer()).email);
    expect(mail.replyTo).toBe(SUPPORT);
    expect(mail.text).toMatch(/<Sam>.*\nhelp@dealer.example\n\(415\) 555-0100$/);
    expect(mail.html).toContain('&#60;Sam&#62;');
  });

  it("is in the answer to a license request, and not in the dealer's own mail", async () => {
    const shop = new LicenseShop(gateway, admin);
    const { email, customerId } = await shop.site([{}]);
    await customers.post('/pages/customer', { email });
    const page = (await customers.mailedPath({ email })).replace('?', '/licenses?');
    await customers.post(page, { sku: await shop.product(), quantity: '1' });
    const { results } = await admin.call(`GET ${API}/license_requests`, { query: { customerId } });
    await admin.call(`POST ${API}/license_requests/{id}/decline`, {
      params: { id: results[0].id },
      body: { reason: 'Not this year' },
    });

    const [answer] = await gateway.mailTo(email);
    expect(answer).toMatchObject({ replyTo: SUPPORT, text: expect.stringMatching(/Not this/) });
    const [own] = await gateway.mailTo('admin@harborlight.example');
    expect(own).toMatchObject({ replyTo: null, text: expect.not.stringContaining(SUPPORT) });
  });

  it('ends each of their pages, in their language, also a refusal and an expired link', async () => {
    const { home, accessPage } = await activeCustomer({ lang: 'zh-CN' });
    const pages = [
      await customers.open(home),
      await customers.open(home.replace('?', '/licenses?')),
      await grant(accessPage, 0),
    ];
    for (const { body } of pages) expect(body).toMatch(/<footer>.*如有疑问.*mailto:help@/s);
    gateway.advance(48 * HOUR_MS);
    expect((await customers.open(home)).body).toContain(`mailto:${SUPPORT}`);
    expect((await customers.open('/pages/customer?token=made-up')).body).not.toContain(SUPPORT);
  });
});

it.each([
  ['/pages/customer/activ?token=x', 404],
  ['/pages', 404],
  ['/pages/%E0', 400],
])('answers %s with a page', async (path, status) => {
  const { statusCode, headers } = await customers.open(path);
  expect([statusCode, headers['content-type']]).toEqual([status, 'text/html; charset=utf-8']);
});
