import { MAIN_DEALER, TEST_START, TestGateway } from '../../../testing';
import { linkMailedTo, visit } from '../../../testing/browsing';
import { LicenseShop } from '../../../testing/license-shop';
import { textOfPdf } from '../../../testing/pdf';
import { devices } from '../../fleet';

const API = '/cf/v1/dealer-management';
const [ENDS, RENEWED_ENDS] = ['2027-06-14', '2028-06-14'];
const ACCEPT = { answer: 'accepted', name: 'Contact', comment: 'PO 7, at $129.50' };

let gateway, shop, site, sku;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, undefined);
});
beforeEach(async () => {
  await shop.travelTo(TEST_START);
  sku = await shop.product();
  site = await shop.licensedSite(sku, 2);
  await shop.travelTo('2027-06-01T19:00:00Z');
});
afterAll(() => gateway.stop());

const line = (kind, quantity) => ({ kind, sku, quantity, unit_price: 12_950 });
const draft = (body) =>
  shop.admin.call(`POST ${API}/quotes`, {
    body: { customer_id: site.customerId, lines: [line('renewal', 2)], ...body },
  });
const reread = ({ id }) => shop.admin.call(`GET ${API}/quotes/{id}`, { params: { id } });
const act = (path, { id }) => shop.admin.call(`POST ${API}/${path}`, { params: { id } });
const refusal = (code) => ({ extra: { code } });

async function send(body) {
  const quote = await act('quotes/{id}/send', await draft(body));
  await gateway.runJobs();
  return { ...quote, link: await linkMailedTo(gateway, site.email) };
}

async function accepted(body) {
  const quote = await send(body);
  await visit(gateway, quote.link, ACCEPT);
  return reread(quote);
}

const addCamera = () =>
  gateway.db.insert(devices).values({
    dealerId: MAIN_DEALER.id,
    customerId: site.customerId,
    siteId: site.siteId,
    kind: 'camera',
    name: 'Camera 9',
    serial: sku,
    createdAt: gateway.now,
  });

it("shows the customer the dealer's name and prices, and nowhere its cost", async () => {
  const quote = await send({ note: '<b>Thanks</b>' });
  expect(quote).toMatchObject({ total: 25_900, cost: 20_000, valid_through: '2027-07-01' });

  const page = (await visit(gateway, quote.link)).body;
  const file = await visit(
    gateway,
    quote.link.href.replace(/.*\/quote\?/, '/pages/customer/quote-file?'),
  );
  const [mail] = await gateway.mailTo(site.email);
  for (const text of [page, await textOfPdf(file.rawPayload), mail.text]) {
    expect(text).toContain('Harborlight Security');
    expect(text).toContain('$259.00');
    expect(text).not.toMatch(/[12]00\.00/);
  }
  expect(page).not.toContain('<b>Thanks');

  const { results } = await shop.admin.call(`GET ${API}/quote_options`, {
    query: { customer_id: site.customerId },
  });
  expect(results.find((option) => option.sku === sku)).toMatchObject({
    due: 2,
    unit_price: 12_950,
  });
});

it('raises its requests once, and they go to the quoted cameras', async () => {
  const quote = await send({ lines: [line('renewal', 2), line('new', 1)] });
  await Promise.all([visit(gateway, quote.link, ACCEPT), visit(gateway, quote.link, ACCEPT)]);
  const { state, answer, requests } = await reread(quote);
  expect([state, answer.comment, requests.length]).toEqual(['accepted', ACCEPT.comment, 2]);
  const [addition, renewal] = requests.toSorted((a, b) => a.quantity - b.quantity);
  const fulfil = (request) => act('license_requests/{id}/fulfil', request);

  await shop.redeem(await shop.issueKey(sku, 3));
  await expect(fulfil(addition)).rejects.toMatchObject(refusal('too_few_cameras'));
  await addCamera();
  expect(JSON.stringify(await fulfil(renewal))).not.toContain('129.50');
  expect(await shop.endDates(site.customerId)).toEqual([RENEWED_ENDS, RENEWED_ENDS, undefined]);
  await fulfil(addition);
  expect((await shop.endDates(site.customerId))[2]).toBe('2028-05-31');
});

it('buys and renews only what was not renewed by hand since', async () => {
  const [request] = (await accepted()).requests;
  await shop.redeem(await shop.issueKey(sku, 1));
  await shop.assign(sku, site.cameraIds.slice(0, 1));
  await act('license_requests/{id}/cart', request);
  const cart = await shop.admin.call(`GET ${API}/cart`);
  expect(cart).toMatchObject({ items: [{ sku, quantity: 1 }], requests: 1 });

  const order = await shop.order(sku, 1, cart.checkout_key);
  const { results } = await shop.admin.call(`GET ${API}/customer_renewals`, {
    query: { customerId: site.customerId },
  });
  expect(results).toMatchObject([{ on_order: 1, quote: { state: 'accepted' } }]);
  await shop.pay(order);
  await gateway.runJobs();
  expect(await shop.endDates(site.customerId)).toEqual([RENEWED_ENDS, RENEWED_ENDS]);
});

it('has its request completed by renewing the customer', async () => {
  const quote = await accepted();
  await shop.redeem(await shop.issueKey(sku, 3));
  await shop.admin.call(`POST ${API}/license_renewals`, { body: { customer_id: site.customerId } });
  expect((await reread(quote)).requests).toMatchObject([{ state: 'completed' }]);
  expect((await shop.pool(sku)).available).toBe(1);
});

it.each([
  ['expired', () => shop.travelTo('2027-07-02T07:00:00Z')],
  ['withdrawn', (quote) => act('quotes/{id}/withdraw', quote)],
  ['withdrawn', ({ id }) => draft({ replaced_quote_id: id })],
  ['declined', ({ link }) => visit(gateway, link, { ...ACCEPT, answer: 'declined' })],
])("can't be accepted or sent once it is %s", async (state, end) => {
  const quote = await send();
  await end(quote);
  const page = await visit(gateway, quote.link, ACCEPT);
  expect([page.statusCode, page.body]).toEqual([409, expect.stringContaining(state)]);
  expect(await reread(quote)).toMatchObject({ state, requests: [] });
  await expect(act('quotes/{id}/send', quote)).rejects.toMatchObject(refusal(`quote_${state}`));
  expect(await shop.endDates(site.customerId)).toEqual([ENDS, ENDS]);
});

it("can't be withdrawn or revised once it is accepted", async () => {
  const quote = await accepted();
  for (const attempt of [
    () => act('quotes/{id}/withdraw', quote),
    () => draft({ replaced_quote_id: quote.id }),
  ])
    await expect(attempt()).rejects.toMatchObject(refusal('quote_accepted'));
});

it("keeps a draft, and another customer's quote, from the holder of a link", async () => {
  const { link } = await send();
  const { results } = await shop.admin.call(`GET ${API}/quotes`, { query: { q: 'Q-1004' } });
  for (const id of [(await draft()).id, results[0].id]) {
    link.searchParams.set('quote', id);
    expect((await visit(gateway, link)).statusCode).toBe(404);
  }
});

it('keeps the comment of an answer that has no name', async () => {
  const quote = await send();
  const page = await visit(gateway, quote.link, { ...ACCEPT, name: ' ' });
  expect([page.statusCode, page.body]).toEqual([400, expect.stringContaining(ACCEPT.comment)]);
  expect((await reread(quote)).state).toBe('sent');
});

it('names the line that it refuses', async () => {
  for (const [lines, field] of [
    [[line('renewal', 3)], 'lines.0.quantity'],
    [[line('new', 1), line('new', 2)], 'lines.1.sku'],
  ])
    await expect(draft({ lines })).rejects.toMatchObject({ extra: { fields: [{ field }] } });
});
