import { HOUR_MS } from '@portal/shared-contracts/rules';
import { demoId, OTHER_DEALER, TEST_START, TestCustomers, TestGateway } from '../../../testing';

const at = (method, path) => `${method} /cf/v1/dealer-management/${path}`;
const of = ({ id }, body?) => ({ params: { id }, body });
const refused = (status, code) => ({ status, extra: { code } });

let gateway, admin, customers;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
  customers = new TestCustomers(gateway, admin);
});
afterEach(() => gateway.setTime(TEST_START));
afterAll(() => gateway.stop());

const read = (customer) => admin.call(at('GET', 'customers/{id}'), of(customer));
const search = async (query, client = admin) =>
  (await client.call(at('GET', 'customers'), { query })).results.map(({ id }) => id);
const addSensor = (customer, fields = {}) =>
  admin.call(
    at('POST', 'customers/{id}/devices'),
    of(customer, { kind: 'iot', name: 'Door', serial: 'S1', site_id: customer.siteId, ...fields }),
  );

describe('creating a customer', () => {
  const account = { name: 'Pier Cafe', contact_name: 'Owner', email: 'Owner@Pier.example' };

  it('keeps every field, and a double click makes one customer', async () => {
    const address = { street: '1 Pier', city: 'Reno', zip: '89501', state: 'NV', country: 'US' };
    const body = { ...account, ...address, phone: '+86 138 0013 8000' };
    const create = () => admin.send(at('POST', 'customers'), { body });
    const replies = await Promise.all([create(), create()]);

    expect(replies.map((reply) => reply.statusCode).sort()).toEqual([200, 409]);
    const [id, ...more] = await search({ q: 'Pier Cafe' });
    expect(more).toEqual([]);
    expect(await read({ id })).toMatchObject({
      ...body,
      email: 'owner@pier.example',
      stage: 'installing',
      access: 'full',
    });
  });

  it("refuses an email in use, in any letter case and at another dealer's too", async () => {
    const { email } = await customers.installing();
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
    const body = { ...account, email: ` ${email.toUpperCase()}` };
    const message = 'This email is already associated with an existing Kestrel customer account.';
    const inUse = { status: 409, message, extra: { fields: [{ field: 'email', message }] } };

    await expect(other.call(at('POST', 'customers'), { body })).rejects.toMatchObject(inUse);
    await expect(
      admin.call(at('PUT', 'customers/{id}'), of(await customers.installing(), body)),
    ).rejects.toMatchObject(inUse);
  });

  it('names each field that is wrong', async () => {
    const body = { name: ' ', email: 'nobody', phone: 'call me' };
    const { extra } = (await admin.send(at('POST', 'customers'), { body })).json();
    expect(extra.fields.map(({ field }) => field)).toEqual([
      'name',
      'contact_name',
      'email',
      'phone',
    ]);
  });

  it('assigns the technician who creates it, and no other', async () => {
    const tech = await gateway.signIn('tech');
    const { id, technicians } = await new TestCustomers(gateway, tech).installing();
    expect(technicians).toHaveLength(1);
    expect(await search({ id }, tech)).toEqual([id]);
    expect(await search({ id }, await gateway.signIn('aiko'))).toEqual([]);
  });

  it('can be discarded, which frees the email, unless it has a device', async () => {
    const draft = await customers.installing();
    await admin.call(at('DELETE', 'customers/{id}'), of(draft));
    const again = await customers.installing({ email: draft.email });
    await addSensor(again);
    await expect(admin.call(at('DELETE', 'customers/{id}'), of(again))).rejects.toMatchObject(
      refused(409, 'not_discardable'),
    );
  });
});

it('finds a customer by name, contact, serial, or a MAC in any grouping', async () => {
  const customer = await customers.installing({ name: '100% Unique', contact_name: 'Quillon' });
  await addSensor(customer, { serial: 'ZX-00917', mac: 'AA:BB:CC:11:22:33' });
  await admin.call(
    at('POST', 'customers/{id}/contacts'),
    of(customer, { name: 'Night Porter', email: 'porter@unique.example' }),
  );
  for (const q of ['0% uni', 'quill', 'night port', 'zx-009', 'aa-bb-cc-11-22-33', 'aabb.cc11'])
    expect([q, await search({ q })]).toEqual([q, [customer.id]]);
});

describe('the invitation', () => {
  it('needs a site, goes out once in their language, and fixes the email', async () => {
    const customer = await customers.installing({ lang: 'zh-CN' });
    await admin.call(at('DELETE', 'sites/{id}'), of({ id: customer.siteId }));
    await expect(customers.invite(customer)).rejects.toMatchObject(refused(409, 'site_needed'));

    const site = { name: 'Main', timezone: 'Asia/Shanghai' };
    await admin.call(at('POST', 'customers/{id}/sites'), of(customer, site));
    await Promise.all([customers.invite(customer), customers.invite(customer)]);
    expect(await gateway.mailTo(customer.email)).toMatchObject([
      { subject: '激活您的 Kestrel 账户' },
    ]);

    const change = (fields) =>
      admin.call(at('PUT', 'customers/{id}'), of(customer, { ...customer, ...fields }));
    await expect(change({ email: 'new@x.example' })).rejects.toMatchObject(
      refused(409, 'email_fixed'),
    );
    expect(await change({ city: '上海' })).toMatchObject({ stage: 'invite_pending', city: '上海' });
  });

  it('only shows on GET, with text as text, and activates once on POST', async () => {
    const customer = await customers.installing({ name: '<b>Bold</b>' });
    await customers.invite(customer);
    const path = await customers.mailedPath(customer);
    expect((await customers.open(path)).body).toContain('&#60;b&#62;Bold');
    expect((await read(customer)).stage).toBe('invite_pending');

    await customers.post(path);
    expect((await customers.post(path, { consent: 'yes' })).body).toContain('already active');
    expect(await read(customer)).toMatchObject({
      stage: 'complete',
      access: 'restricted',
      cameras_online: null,
      open_alerts: null,
    });
  });

  it('stalls after 48 hours, and the customer can ask for a fresh link', async () => {
    const customer = await customers.installing();
    await customers.invite(customer);
    const path = await customers.mailedPath(customer);
    gateway.advance(48 * HOUR_MS);

    const stalled = { id: customer.id, waiting: 'stalled_invitation' };
    expect(await search(stalled, await gateway.signIn('admin'))).toEqual([customer.id]);
    expect((await customers.post(path)).statusCode).toBe(410);
    await customers.post('/pages/customer', { email: customer.email.toUpperCase() });
    expect((await customers.post(await customers.mailedPath(customer))).statusCode).toBe(303);
  });

  it('can be resent; withdrawing it ends every link and frees the email', async () => {
    const customer = await customers.installing();
    await customers.invite(customer);
    const first = await customers.mailedPath(customer);
    await admin.call(at('POST', 'customers/{id}/invitation'), of(customer));
    const second = await customers.mailedPath(customer);
    expect(second).not.toBe(first);

    await admin.call(at('DELETE', 'customers/{id}/invitation'), of(customer));
    const corrected = { ...customer, email: 'corrected@customer.example' };
    await admin.call(at('PUT', 'customers/{id}'), of(customer, corrected));
    await customers.invite(customer);
    for (const path of [first, second]) expect((await customers.post(path)).statusCode).toBe(410);
  });

  it('answers a stranger as it answers a customer, and limits the mail', async () => {
    const customer = await customers.installing();
    await customers.invite(customer);
    const ask = async (email) =>
      (await customers.post('/pages/customer', { email })).body.replace(email, '');
    for (let turn = 0; turn < 6; turn++)
      expect(await ask(customer.email)).toBe(await ask('stranger@nowhere.example'));
    expect(await gateway.mailTo(customer.email)).toHaveLength(5);
  });
});

describe('sites', () => {
  const site = { name: 'Main', timezone: 'America/Denver' };

  it('take any number of managers, who become contacts once each', async () => {
    const customer = await customers.installing();
    const managers = Array.from({ length: 600 }, (_, n) => ({
      name: `Manager ${n}`,
      email: `m${n}@customer.example`,
    }));
    const main = await admin.call(
      at('PUT', 'sites/{id}'),
      of({ id: customer.siteId }, { ...site, managers }),
    );
    const shared = [{ name: 'Renamed', email: 'M0@customer.example' }];
    await admin.call(
      at('POST', 'customers/{id}/sites'),
      of(customer, { ...site, name: 'Annex', managers: shared }),
    );

    const query = { customerId: customer.id, sort: '-name' };
    const { total, results } = await admin.call(at('GET', 'contacts'), { query });
    expect([main.managers.length, total]).toEqual([600, 600]);
    expect(results[0]).toMatchObject({
      name: 'Renamed',
      sites: [{ name: 'Annex' }, { name: 'Main' }],
    });
  });

  it("can't be deleted while a device or a manager remains", async () => {
    const customer = await customers.installing();
    const main = { id: customer.siteId };
    const remove = () => admin.call(at('DELETE', 'sites/{id}'), of(main));
    const blocked = { message: "A site can't be deleted while bridges, cameras or people remain." };

    const sensor = await addSensor(customer);
    await expect(remove()).rejects.toMatchObject(blocked);
    await admin.call(at('DELETE', 'devices/{id}'), of(sensor));

    const { managers } = await admin.call(
      at('PUT', 'sites/{id}'),
      of(main, { ...site, managers: [{ name: 'Manager', email: 'm@customer.example' }] }),
    );
    await expect(remove()).rejects.toMatchObject(blocked);
    await admin.call(at('DELETE', 'contacts/{id}'), of(managers[0]));

    await remove();
    expect((await read(customer)).sites).toBe(0);
    await expect(addSensor(customer)).rejects.toMatchObject({
      extra: { fields: [{ field: 'site_id' }] },
    });
  });

  it.each([
    ['name', { name: 'MAIN' }],
    ['name', { name: 'x'.repeat(101) }],
    ['timezone', { name: 'Annex', timezone: 'Mars/Olympus' }],
    ['managers.0.email', { name: 'Annex', managers: [{ name: 'A', email: 'a' }] }],
  ])('refuse a bad %s', async (field, fields) => {
    const input = of(await customers.installing(), { ...site, ...fields });
    await expect(admin.call(at('POST', 'customers/{id}/sites'), input)).rejects.toMatchObject({
      extra: { fields: [{ field }] },
    });
  });
});

it("answers 404 to every write about an unassigned customer's records", async () => {
  const tech = await gateway.signIn('tech');
  const customer = await customers.installing();
  const body = { ...customer, step: 'review', timezone: 'UTC' };
  const contact = await admin.call(at('POST', 'customers/{id}/contacts'), of(customer, body));
  const writes = [
    ...['PUT ', 'DELETE ', 'PUT /installation', 'POST /installation/complete', 'POST /sites']
      .concat('POST /contacts', 'POST /invitation', 'DELETE /invitation', 'DELETE /access')
      .concat('POST /access/request', 'POST /access/session', 'POST /access/consent_request')
      .map((write) => [write.replace(' ', ' /cf/v1/dealer-management/customers/{id}'), customer]),
    ...['PUT', 'DELETE'].flatMap((method) => [
      [at(method, 'sites/{id}'), { id: customer.siteId }],
      [at(method, 'contacts/{id}'), contact],
    ]),
  ];
  for (const [operation, record] of writes) {
    const { statusCode } = await tech.send(operation, of(record, body));
    expect([operation, statusCode]).toEqual([operation, 404]);
  }
});

it("shows a technician the activity of assigned customers, and nobody else's", async () => {
  const tech = await gateway.signIn('tech');
  const actions = async (name) => {
    const query = { customerId: demoId(name) };
    const { results } = await tech.call(at('GET', 'customer_activity'), { query });
    return results.map(({ action }) => action);
  };
  expect(await actions('Alder Creek Dental')).toContain('customer.activated');
  expect(await actions('Anchor Point Marina')).toEqual([]);
});
