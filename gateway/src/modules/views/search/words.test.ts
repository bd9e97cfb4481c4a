import { cleanEmail } from '@portal/shared-contracts/rules';
import { searchKey } from '@portal/shared-contracts/search';
import { parse } from 'csv-parse/sync';
import { eq, sql } from 'drizzle-orm';
import { insertAll } from '../../../platform';
import { TestCustomers, TestGateway } from '../../../testing';
import { contacts, customers, sites } from '../../customers/tables';
import { devices } from '../../fleet/devices/tables';

const API = '/cf/v1/dealer-management';

let gateway, admin, cafe, params, place;

const search = (q) => admin.call(`GET ${API}/search`, { query: { q } });
const titles = async (q, kind) =>
  (await search(q)).results.filter((each) => each.kind === kind).map(({ title }) => title);
const listed = async (list, query) =>
  (await admin.call(`GET ${API}/${list}`, { query })).results.map(({ name }) => name);
const addDevices = (rows) =>
  insertAll(
    gateway.db,
    devices,
    rows.map((row) => ({ ...place, kind: 'camera', createdAt: gateway.now, ...row })),
  );

beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
  cafe = await new TestCustomers(gateway, admin).installing({
    name: "Café Zuñiga & O'Quill's",
    email: 'owner@zuniga.example',
    phone: '(628) 555-7111 x12',
    account_number: 'ZQ-904471',
  });
  params = { id: cafe.id };
  const site = await admin.call(`POST ${API}/customers/{id}/sites`, {
    params,
    body: {
      name: 'Fog Hollow',
      timezone: 'UTC',
      managers: [{ name: 'Søren Wałęsa', email: 'soren@zuniga.example' }],
    },
  });
  await admin.call(`POST ${API}/customers/{id}/contacts`, {
    params,
    body: { name: '欧阳修远', email: 'ouyang@zuniga.example', phone: '+44 20 7946 0958' },
  });
  const [{ dealerId }] = await gateway.db.select().from(customers).where(eq(customers.id, cafe.id));
  place = { dealerId, customerId: cafe.id, siteId: site.id };
  await addDevices([
    { name: 'Pergola 2', serial: 'QX-7301', mac: '0A:11:33:44:7F:07' },
    { name: 'Pergola 10', serial: 'QX-2222', mac: '0A:22:22:22:BE:EF', model: 'KD-210' },
    { name: '东侧冷库', serial: 'QX-7303' },
  ]);
});
afterAll(() => gateway.stop());

describe('a search', () => {
  it.each([
    ...['zuniga cafe', 'ZUÑIGA', 'O’Quill', 'oquills', 'o quill', 'cafezuniga', 'Zun\u200Biga'],
    ...['555-7111', '6285557111', '+1 628 555 7111', '628.555.7111', 'zq904471', '904471'],
  ])('finds a customer by %j', async (q) => {
    expect(await titles(q, 'customer')).toEqual([cafe.name]);
    expect(await listed('customers', { q })).toEqual([cafe.name]);
  });

  it.each([
    ['walesa soren', 'Søren Wałęsa'],
    ['soren zuniga', 'Søren Wałęsa'],
    ['修远', '欧阳修远'],
    ['020 7946 0958', '欧阳修远'],
    ['0044 20 7946 0958', '欧阳修远'],
  ])('finds a contact, and their customer, by %j', async (q, name) => {
    expect(await titles(q, 'contact')).toEqual([name]);
    expect(await listed('contacts', { q })).toEqual([name]);
    expect(await listed('customers', { q })).toEqual([cafe.name]);
  });

  it('finds a site by its customer and name together, and by its manager', async () => {
    expect(await titles('hollow zuniga', 'site')).toEqual(['Fog Hollow']);
    for (const q of ['Zuñiga Foghollow', 'walesa'])
      expect(await listed('sites', { q })).toEqual(['Fog Hollow']);
  });

  it.each([
    ['zuniga pergola', ['Pergola 2', 'Pergola 10']],
    ['pergola 2 hollow', ['Pergola 2']],
    ['pergola2', ['Pergola 2']],
    ['qx 7301', ['Pergola 2']],
    ['7f07', ['Pergola 2']],
    ['beef', ['Pergola 10']],
    ['冷库', ['东侧冷库']],
    ['pergola nowhere', []],
    ['-', []],
  ])('finds devices by %j', async (q, names) => {
    expect(await titles(q, 'device')).toEqual(names);
    expect(await listed('devices', { q })).toEqual(names);
    expect(await listed('camera_licenses', { q, sort: 'name' })).toEqual(names);
  });

  it("finds alerts by a customer's word and a device's", async () => {
    const [{ id, customer, device }] = (await admin.call(`GET ${API}/alerts`)).results;
    const q = `${device.name} ${customer.name.split(' ')[0]}`;
    const { results } = await admin.call(`GET ${API}/alerts`, { query: { q } });
    expect(results[0].id).toBe(id);
    expect((await admin.call(`GET ${API}/alerts`, { query: { q: `${q} zuniga` } })).total).toBe(0);
  });

  it("offers a customer, and not all their devices, for the customer's name", async () => {
    expect(await search('zuniga oquill')).toMatchObject({ more: [] });
    expect(await titles('zuniga oquill', 'device')).toEqual([]);
  });

  it('says when there are more, and where', async () => {
    const arbor = (number) => ({ name: `Trellis ${number}`, serial: `TR${number}` });
    await addDevices([1, 2, 3, 4, 5].map(arbor));
    expect((await search('trellis')).more).toEqual([]);
    await addDevices([arbor(6)]);
    expect((await search('trellis')).more).toEqual([
      { kind: 'device', link: '/customers/devices?q=trellis' },
    ]);
  });

  it('is made plain as the database makes what it searches', async () => {
    const text =
      "ÉßẞÆŒÞØŁĐÐĦİı ΟΔΌΣ Йод O’D´a`b'c\u200B ＡＢ１：（仓）。、“x”–—‑−+/.,;\t한글 が %_\\&";
    const email = '\u200BＰat\u00AD‑O’D\u2060＠shop。example';
    const { rows } = await gateway.db.execute(
      sql`select search_key(${text}) as key, clean_email(${email}) as email`,
    );
    expect(rows).toEqual([{ key: searchKey(text), email: cleanEmail(email) }]);
  });
});

describe('names', () => {
  it('sort as people expect', async () => {
    const names = ['2nd', '10th', 'cam', 'Cam 2', 'Cam-3', 'cam4', 'Cam 009', 'Cam 10', 'Camera'];
    names.push('East', 'Ébène', 'Echo', 'Oak', "O'Dowd", 'Øst', 'Zoo', '仓库 2', '仓库10');
    await addDevices(
      names.map((name, index) => ({ name, serial: `${index}`, model: 'Sorted' })).reverse(),
    );
    expect(await listed('devices', { q: 'sorted', limit: 50 })).toEqual(names);
    expect(await listed('devices', { q: 'sorted', limit: 50, sort: '-name' })).toEqual(
      names.toReversed(),
    );
  });

  it('that sort alike are all exported, across batches', async () => {
    const spellings = ['Élan 7', 'elan 07', 'ELAN-7', 'Elan 10'];
    const rows = Array.from({ length: 1400 }, (_, index) => ({
      name: spellings[index % 4],
      serial: `EX${index}`,
    }));
    await addDevices(rows);
    const reply = await admin.send(`GET ${API}/devices/export`, { query: { q: 'elan hollow' } });
    const exported = parse(reply.body, { bom: true, from_line: 2 });
    expect(new Set(exported.map(String)).size).toBe(rows.length);
    expect(exported.findIndex((row) => row.includes('Elan 10'))).toBe(1050);
  });
});

describe('a record stored under older rules', () => {
  const account = { name: 'Twin', contact_name: 'Pat' };
  const storeEmail = (email) =>
    gateway.db.update(customers).set({ email, stage: 'complete' }).where(eq(customers.id, cafe.id));
  const editCustomer = (email) =>
    admin.call(`PUT ${API}/customers/{id}`, { params, body: { ...account, email } });

  it.each(['pat..doe@old.example', 'o’do\u200Bwd@old.example'])(
    'keeps %j through an edit',
    async (email) => {
      await storeEmail(email);
      expect(await editCustomer(email)).toMatchObject({ name: 'Twin', email });
    },
  );

  it('has its email taken for the clean one, and lends no bad one to others', async () => {
    await storeEmail('o’do\u200Bwd@old.example');
    await expect(
      admin.call(`POST ${API}/customers`, { body: { ...account, email: "o'dowd@old.example" } }),
    ).rejects.toMatchObject({ status: 409 });
    await expect(editCustomer('new..one@old.example')).rejects.toMatchObject({ status: 400 });
  });

  it('is the contact whom a clean email means', async () => {
    const isSoren = eq(contacts.name, 'Søren Wałęsa');
    await gateway.db.update(contacts).set({ email: 'so\u200Bren@zuniga.example' }).where(isSoren);
    const person = { name: 'Søren Wałęsa', email: 'soren@zuniga.example' };
    await expect(
      admin.call(`POST ${API}/customers/{id}/contacts`, { params, body: person }),
    ).rejects.toMatchObject({ status: 409 });
    await admin.call(`PUT ${API}/sites/{id}`, {
      params: { id: place.siteId },
      body: { name: 'Fog Hollow', timezone: 'UTC', managers: [person] },
    });
    expect(await gateway.db.$count(contacts, isSoren)).toBe(1);
  });

  it('has its site name taken for the clean one', async () => {
    await gateway.db.update(sites).set({ name: 'Ma\u200Bin' }).where(eq(sites.id, cafe.siteId));
    await expect(
      admin.call(`POST ${API}/customers/{id}/sites`, {
        params,
        body: { name: 'main', timezone: 'UTC' },
      }),
    ).rejects.toMatchObject({ status: 409 });
  });

  it('keeps a pasted serial and a blank MAC, which no new device may have', async () => {
    const mac = '00:00:00:00:00:00';
    await addDevices([
      { name: 'Pasted', serial: 'OLD\u200B-1', mac },
      { name: 'Its twin', serial: 'OLD–1' },
    ]);
    const add = (unit) =>
      admin.call(`POST ${API}/customers/{id}/devices`, {
        params,
        body: { kind: 'camera', name: 'New', site_id: place.siteId, ...unit },
      });
    await expect(add({ serial: 'old-1', mac: '0A:00:00:00:00:01' })).rejects.toMatchObject({
      status: 409,
    });
    await expect(add({ serial: 'NEW-1', mac })).rejects.toThrow('belongs to no device');

    const [{ id, version }] = await gateway.db.select().from(devices).where(eq(devices.mac, mac));
    await admin.call(`PUT ${API}/devices/{id}`, {
      params: { id },
      body: { version, name: 'Renamed', mac },
    });
    const edited = await admin.call(`GET ${API}/devices/{id}`, { params: { id } });
    expect(edited).toMatchObject({ name: 'Renamed', serial: 'OLD\u200B-1', mac });
  });
});
