import { CUSTOMER_PAGES, withToken } from '../modules/customers/pages/paths';
import { QUOTE_FILE_PAGE, QUOTE_PAGE } from '../modules/licensing/quotes/send';
import { RESULT_PATH } from '../modules/revenue/subscriptions/subscription-sync';
import { signups } from '../modules/revenue/tables';
import { REPORT_FILE_PATH } from '../modules/service/customer-pages/reports';
import { only } from '../platform/database/queries';
import { outboxUrl } from '../platform/mail/outbox';
import { demoId, TestCustomers } from '../testing';
import type { TestClient, TestGateway } from '../testing';
import { linkMailedTo, visit } from '../testing/browsing';
import { LicenseShop } from '../testing/license-shop';
import { APPLICATION, SAML_REQUEST } from './hints';

const API = '/cf/v1/dealer-management';

async function customerPages(gateway: TestGateway, admin: TestClient): Promise<string[]> {
  const customers = new TestCustomers(gateway, admin);
  const invited = await customers.installing();
  await customers.invite(invited);

  async function withOffer() {
    const customer = await customers.installing();
    await admin.call(`POST ${API}/customers/{id}/devices`, {
      params: { id: customer.id },
      body: {
        kind: 'camera',
        name: 'Gate',
        serial: customer.id,
        mac: customer.id.slice(-10).padStart(12, '02'),
        site_id: customer.siteId,
      },
    });
    const home = new URL(await customers.activate(customer), gateway.services.config.PUBLIC_URL);
    await admin.call(`POST ${API}/subscriptions`, {
      body: { customer_id: customer.id, plan_id: demoId('plan Standard'), cameras: 3 },
    });
    const token = home.searchParams.get('token') ?? '';
    return { ...customer, token, offer: await customers.mailedPath(customer) };
  }
  const [active, paying] = [await withOffer(), await withOffer()];
  await admin.call(`POST ${API}/customers/{id}/access/request`, { params: { id: active.id } });
  await visit(gateway, paying.offer, { answer: 'subscribe' });
  await gateway.runJobs();
  const open = (await gateway.db.select().from(signups)).filter(({ state }) => state === 'open');

  const work = await admin.call(`POST ${API}/work_orders`, {
    body: { site_id: active.siteId, title: 'Aim the camera' },
  });
  await admin.call(`POST ${API}/work_orders/{id}/entries`, {
    params: { id: work.id },
    body: { key: 'last', type: 'done', text: 'Aimed it' },
  });

  const home = withToken(CUSTOMER_PAGES.home, active.token);
  const actions = (await visit(gateway, home)).body.match(/(?<=href=")\/pages\/[^"]+/g) ?? [];
  return [
    await customers.mailedPath(invited),
    await customers.mailedPath(active),
    `${home}&done=saved`,
    ...actions,
    `${withToken(REPORT_FILE_PATH, active.token)}&name=${work.number}`,
    CUSTOMER_PAGES.home,
    ...open.flatMap(({ id, url }) => [`${RESULT_PATH}/${id}`, url ?? []].flat()),
  ];
}

async function quotePages(gateway: TestGateway, admin: TestClient): Promise<string[]> {
  const { id, customer } = only(
    (await admin.call(`GET ${API}/quotes`, { query: { state: 'draft' } })).results,
  );
  await admin.call(`POST ${API}/quotes/{id}/send`, { params: { id } });
  await gateway.runJobs();
  const { href } = await linkMailedTo(gateway, customer.email);
  return [href, href.replace(QUOTE_PAGE, QUOTE_FILE_PAGE)];
}

async function partnerPages(gateway: TestGateway): Promise<string[]> {
  const forgetful = 'tech@harborlight.example';
  await gateway.anonymous.call('POST /api/v1/dealer/dealer/register', { body: APPLICATION });
  await visit(gateway, '/pages/forgot-password', { email: forgetful });
  return [
    (await linkMailedTo(gateway, APPLICATION.user.username)).href,
    (await linkMailedTo(gateway, forgetful)).href,
    `/pages/sso?SAMLRequest=${encodeURIComponent(btoa(SAML_REQUEST))}`,
    '/pages/legal/terms',
    '/guide?id=sample',
    '/guide/en-US/10-getting-started.md',
  ];
}

/** A working address for each page that needs a token or an id. */
export async function pageAddresses(gateway: TestGateway): Promise<URL[]> {
  const { config } = gateway.services;
  const admin = await gateway.signIn('admin');
  const addresses = [
    ...(await customerPages(gateway, admin)),
    ...(await quotePages(gateway, admin)),
    ...(await partnerPages(gateway)),
    (await new LicenseShop(gateway, admin).order('CORE-1Y', 1)).payment_url,
    (await admin.call(`POST ${API}/payment_account/dashboard`)).url,
    `${outboxUrl(config)}&to=example`,
  ];
  return addresses.map((address) => new URL(address ?? '', config.PUBLIC_URL));
}
