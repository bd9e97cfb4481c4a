import { operations } from '@portal/shared-contracts/operations';
import { demoUserId, OTHER_DEALER, TestGateway } from '../../testing';
import { visit } from '../../testing/browsing';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';
const PLANS = 'GET /cf/v1/dealer-management/plans';
const SAVE_PROFILE = 'PUT /api/v1/user/users/{id}';
const params = { id: demoUserId('admin') };

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start({ PUBLIC_RATE_LIMIT: '20' });
  admin = await gateway.signIn('admin');
});
afterAll(() => gateway.stop());

describe('access', () => {
  it('needs a session for every operation that is not declared public', async () => {
    const closed = Object.keys(operations).filter((id) => operations[id].access !== 'public');
    const statuses = await Promise.all(
      closed.map(async (id) => [id, (await gateway.anonymous.send(id, { params })).statusCode]),
    );
    expect(statuses).toEqual(closed.map((id) => [id, 401]));
  });

  it("keeps a dealer's token out of the operator's calls, and the other way round", async () => {
    await expect(gateway.operator.call(CUSTOMERS)).rejects.toMatchObject({ status: 401 });
    for (const id of Object.keys(operations).filter(
      (each) => operations[each].access === 'operator',
    )) {
      expect((await admin.send(id, { params })).statusCode).toBe(401);
    }
  });

  it('applies the role and the flag of a gate', async () => {
    expect((await admin.call(PLANS)).results).toContainEqual(
      expect.objectContaining({ price: 1499, dealer_net: 1049, is_default: true }),
    );
    for (const denied of [
      await gateway.signIn('tech'),
      await gateway.signIn('admin', OTHER_DEALER.tpp),
    ]) {
      expect((await denied.send(PLANS)).statusCode).toBe(403);
      expect((await denied.send(`${PLANS}/export`)).statusCode).toBe(403);
    }
  });

  it.each([
    ['http://elsewhere.example', 403],
    ['null', 403],
    ['http://portal.example', 200],
    ['http://localhost:3000', 200],
  ])('answers a write from %s with %i', async (origin, status) => {
    const reply = await admin
      .with({ origin, host: 'localhost:3000' })
      .send(SAVE_PROFILE, { params, body: {} });
    expect(reply.statusCode).toBe(status);
  });

  it('limits anonymous writes from one address', async () => {
    const send = () =>
      gateway.anonymous.send('POST /auth/', { body: {} }, { remoteAddress: '127.0.0.9' });
    for (let sent = 0; sent < 20; sent++) expect((await send()).statusCode).toBe(400);
    expect((await send()).json()).toMatchObject({
      err: { ec: 429 },
      extra: { code: 'rate_limited' },
    });
  });
});

describe('bad input', () => {
  it.each([
    [{ limit: 201 }, 'limit', 'Must be at most 200'],
    [{ limit: 1.5 }, 'limit', 'Use a whole number'],
    [{ page: 0 }, 'page', 'Must be at least 1'],
    [{ page: 1e9 }, 'page', 'Must be at most 1000000'],
    [{ q: 'a\0b' }, 'q', "Contains a character that can't be stored"],
    [{ sort: 'email' }, 'sort', expect.stringContaining('Choose one of: name, -name')],
  ])('such as %j gets a 400 that names the field', async (query, field, message) => {
    await expect(admin.call(CUSTOMERS, { query })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(field),
      extra: { fields: [{ field, message }] },
    });
  });

  it("is explained in the request's language", async () => {
    const saving = admin
      .with({ 'accept-language': 'zh-CN' })
      .call(SAVE_PROFILE, { params, body: { first_name: ' ', role: 'x' } });
    await expect(saving).rejects.toMatchObject({
      extra: { fields: [{ field: 'first_name', message: '此项为必填项' }, { field: 'role' }] },
    });
  });

  it.each([
    ['broken JSON', { payload: '{"a":' }, 400],
    ['an array', { payload: '[]' }, 400],
    ['half an emoji', { payload: '{"first_name":"\\ud83d"}' }, 400],
    ['more than 1 MB', { payload: JSON.stringify({ first_name: 'x'.repeat(2 ** 20) }) }, 413],
    ['XML', { payload: '<a/>', headers: { 'content-type': 'text/xml' } }, 415],
    ['a malformed path', { url: '/api/v1/user/users/%zz' }, 400],
    ['a malformed id', { url: '/api/v1/user/users/42', payload: '{}' }, 404],
    ['the wrong method', { method: 'PATCH', payload: '{}' }, 404],
  ])('such as %s gets an envelope', async (_, options, status) => {
    const reply = await admin
      .with({ 'content-type': 'application/json' })
      .send(SAVE_PROFILE, { params }, options);
    expect([reply.statusCode, reply.json()]).toMatchObject([
      status,
      { err: { ec: status }, ret: null, extra: { request_id: expect.any(String) } },
    ]);
  });
});

describe('a value that the database would refuse', () => {
  it('is named as a field when it is a day, in an export too', async () => {
    const query = { range: ['2026-01-01', '9999-12-31'] };
    await expect(
      admin.call('GET /cf/v1/dealer-management/alerts/export', { query }),
    ).rejects.toMatchObject({
      extra: { fields: [{ field: 'range.1', message: 'Choose a day between 1970 and 2999' }] },
    });
  });

  it('is not found in a path, and is refused in a form', async () => {
    await expect(
      gateway.operator.call('PATCH /platform/v1/products/{sku}', {
        params: { sku: 'A\0' },
        body: {},
      }),
    ).rejects.toMatchObject({ status: 404 });

    const fields = { name: 'A\0', organization: 'Acme', email: 'a@acme.example' };
    expect(await visit(gateway, '/pages/join', fields)).toMatchObject({
      statusCode: 400,
      body: expect.stringContaining('contains a character'),
    });
  });
});

it('sends security headers and a request id', async () => {
  const { headers } = await gateway.anonymous.send('GET /healthz');
  expect(headers).toMatchObject({
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
    'x-request-id': expect.any(String),
  });
});

it('describes every operation in /openapi.json', async () => {
  const { paths } = (await gateway.anonymous.send('GET /openapi.json')).json();
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(Object.keys(operations).length);
  expect(paths['/auth/'].post.security).toEqual([]);
  expect(paths['/cf/v1/dealer-management/alerts'].get.parameters).toContainEqual(
    expect.objectContaining({ name: 'range[]', required: false }),
  );
});
