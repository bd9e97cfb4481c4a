import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { demoUserId, OTHER_DEALER, TestFleet, TestGateway } from '../../../testing';
import {
  FOUR_DEVICES_PREVIEWED as EXPECTED,
  importFixture,
  workbookOf,
} from '../../../testing/import-files';
import { warnOfEndingAccess } from '../../customers/access/installer-warning';

const API = '/cf/v1/dealer-management';
const sample = (name) => importFixture(`devices-${name}.csv`);
const CLEAN = sample('clean').toString();

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
afterAll(() => gateway.stop());

function formOf(file, options) {
  const payload = new FormData();
  if (options) payload.set('options', JSON.stringify(options));
  payload.set('file', new Blob([file]), 'upload');
  return { payload };
}
const list = async (name, query, client = admin) =>
  (await client.call(`GET ${API}/${name}`, { query: { limit: 200, ...query } })).results;

describe("one customer's devices", () => {
  let fleet;
  beforeEach(async () => (fleet = await TestFleet.create(gateway, admin)));

  const upload = (file, { options, query = {}, client = admin } = {}) =>
    client.call(
      `POST ${API}/customers/{id}/devices/import`,
      { params: { id: fleet.customerId }, query },
      formOf(file, options),
    );
  const preview = (file, client, options) =>
    upload(file, { query: { dry_run: 'true' }, client, options });
  const stored = () => list('devices', { customerId: fleet.customerId, sort: 'serial' });

  it.each(['clean', 'excel-utf8', 'semicolons', 'chinese-excel', 'typed'])(
    'previews the same four rows from devices-%s.csv, and stores nothing',
    async (name) => {
      expect(await preview(sample(name))).toMatchObject({ rows: EXPECTED, new_sites: ['仓库'] });
      expect(await stored()).toEqual([]);
    },
  );

  it("gives each row's errors by line, and then imports none", async () => {
    expect((await preview(sample('with-errors'))).rows).toMatchObject([
      { line: 2, mac: 'AA:BB:CC:11:22:33', errors: [] },
      { line: 3, errors: ['MAC AA:BB:CC:11:22:33 is also on line 2.'] },
      { line: 4, errors: [expect.stringContaining('"AABBCC11223" is not 12 hexadecimal digits')] },
      { line: 5, errors: [expect.stringContaining('"1.23457E+11" was turned into a number')] },
    ]);
    await expect(upload(sample('with-errors'))).rejects.toThrow('Rows with errors: 3. Line 3');
    expect(await stored()).toEqual([]);
  });

  it('makes no duplicates when it is repeated, even at the same moment', async () => {
    const both = await Promise.all([upload(CLEAN), upload(sample('typed'))]);
    expect(both.map(({ created }) => created).sort()).toEqual([0, 4]);
    expect((await stored()).map(({ serial, site }) => [serial, site.name])).toEqual([
      ['00123', 'Main Street'],
      ['00124', '仓库'],
      ['BR-0009', 'Main Street'],
      ['CAM-77A', 'Main Street'],
    ]);

    const { rows } = await preview(CLEAN.replace('22:01', '22:99').replace('00124', '00999'));
    expect(rows.map(({ exists, errors }) => exists || errors[0])).toEqual([
      expect.stringContaining('Serial 00123 belongs to "Front door"'),
      expect.stringContaining('belongs to "大门"'),
      true,
      true,
    ]);
  });

  it('connects cameras to a bridge from further down, whose token then reports them', async () => {
    const file =
      'Name,Serial,MAC,Type,Bridge,Make\nDoor,C1,020000000001,,rack,Optivue\nRack,B1,020000000002,网桥,,';
    expect((await preview(file.replace('rack', 'shelf'))).rows[0].errors).toEqual([
      'Main Street has no bridge or NVR with the name or serial "shelf".',
    ]);
    const { tokens } = await upload(file);
    expect(tokens).toMatchObject([{ serial: 'B1' }]);
    await gateway.anonymous
      .with({ authorization: `Bearer ${tokens[0].token}` })
      .call('POST /device/v1/heartbeat', {
        body: { sequence: 1, devices: [{ serial: 'C1', online: true }] },
      });
    expect((await stored())[1]).toMatchObject({
      online: true,
      third_party: true,
      parent: { name: 'Rack' },
    });
  });

  it.each(['en-US', 'zh-CN'])('takes its own template in %s', async (lang) => {
    const { rawPayload } = await admin.send(`GET ${API}/devices/import_template`, {
      query: { lang },
    });
    expect(await upload(rawPayload)).toMatchObject({ created: 2 });
  });

  it('needs a file within the limit, the customer in scope, and full access', async () => {
    await expect(preview(Buffer.alloc(5 * 2 ** 20 + 1, 'a'))).rejects.toThrow('limit of 5 MB');
    await expect(
      admin.call(`POST ${API}/customers/{id}/devices/import`, { params: { id: fleet.customerId } }),
    ).rejects.toMatchObject({ status: 400, extra: { fields: [{ field: 'file' }] } });
    await expect(preview(CLEAN, await gateway.signIn('tech'))).rejects.toMatchObject({
      status: 404,
    });
    await fleet.changeCustomer({ access: 'health' });
    await expect(upload(CLEAN)).rejects.toMatchObject({ extra: { code: 'full_access_needed' } });
  });

  it('shows how rows differ, and stores that only for the rows that the user picks', async () => {
    await upload(
      'Name,Serial,MAC,Type,Bridge,Model\nRack,B1,,bridge,,\nDoor,C1,,,Rack,K1\nHall,,020000000003,,,K1',
    );
    const changed =
      'Name,Serial,MAC,Site,Model,Notes\nRack,B1,,Annex,,\nGate,C1,,,,Aim left\nHall,C2,020000000003,,K2,';
    const before = await stored();

    expect((await upload(changed)).rows.map(({ differences }) => differences)).toEqual([
      [{ field: 'site', stored: 'Main Street', given: 'Annex' }],
      [
        { field: 'name', stored: 'Door', given: 'Gate' },
        { field: 'notes', stored: '', given: 'Aim left' },
      ],
      [
        { field: 'serial', stored: 'MAC-020000000003', given: 'C2' },
        { field: 'model', stored: 'K1', given: 'K2' },
      ],
    ]);
    expect(await stored()).toEqual(before);
    expect(await list('sites', { customerId: fleet.customerId })).toHaveLength(1);

    await upload(changed, { options: { update: true, keep: [{ sheet: '', line: 4 }] } });
    expect(await stored()).toMatchObject([
      { name: 'Rack', site: { name: 'Annex' } },
      {
        name: 'Gate',
        model: 'K1',
        notes: 'Aim left',
        site: { name: 'Annex' },
        parent: { name: 'Rack' },
      },
      before[2],
    ]);
    const events = await list('device_events', { deviceId: before[1].id });
    expect(events.map(({ type }) => type)).toEqual(['moved']);
  });

  it("won't part a camera from its bridge, or change a device's kind", async () => {
    await upload('Name,Serial,Type,Bridge\nRack,B1,bridge,\nDoor,C1,,Rack');
    const { rows } = await preview('Serial,Type,Site\nB1,NVR,\nC1,,Annex', admin, { update: true });
    expect(rows.map(({ errors }) => errors)).toEqual([
      [expect.stringContaining("can't change its kind")],
      [expect.stringContaining('is connected to "Rack"')],
    ]);
  });

  it('never takes an unknown maker for ours, also after a replacement', async () => {
    await upload('Serial\nC1');
    await upload('Serial\nC2', { options: { manufacturer: 'Kestrel' } });
    const [{ id }] = await stored();
    await admin.call(`POST ${API}/devices/{id}/replace`, {
      params: { id },
      body: { version: 1, serial: 'C0', mac: '020000000009' },
    });
    expect((await stored()).map(({ third_party }) => third_party)).toEqual([true, false]);
  });

  it("remembers a user's choices for the next file, but not for programs, and never to ignore Customer", async () => {
    const file = (serial) => `Customer,Tag,Type\nElsewhere,${serial},Eyeball`;
    const columns = [
      { sheet: '', index: 0, heading: 'Customer', field: null },
      { sheet: '', index: 1, heading: 'Tag', field: 'serial' },
    ];
    await upload(file('T1'), {
      options: { columns, matches: [{ field: 'kind', key: 'eyeball', to: 'encoder' }] },
    });

    const again = await preview(file('T2'), admin, {});
    expect(again.rows).toMatchObject([
      { serial: 'T2', errors: [expect.stringContaining('"Elsewhere"')] },
    ]);
    expect((await preview('Serial,Type\nT3,eyeball', admin, {})).rows[0].kind).toBe('encoder');
    await expect(preview(file('T2'))).rejects.toMatchObject({ extra: { code: 'missing_columns' } });
  });

  it('issues lost tokens again, to the devices that have never reported', async () => {
    const { tokens: lost } = await upload('Serial\nC1\nC2');
    const report = ({ token }) =>
      gateway.anonymous
        .with({ authorization: `Bearer ${token}` })
        .call('POST /device/v1/heartbeat', { body: { sequence: 1 } });
    await report(lost[0]);

    const { tokens } = await admin.call(`POST ${API}/device_tokens`, {
      body: { customer_id: fleet.customerId },
    });
    expect(tokens).toMatchObject([{ serial: 'C2', site: 'Main Street' }]);
    await expect(report(lost[1])).rejects.toMatchObject({ status: 401 });
    await report(tokens[0]);
    expect((await stored()).map(({ online }) => online)).toEqual([true, true]);
  });

  it("keeps the dealer's records of a device without any access to it", async () => {
    await upload('Serial,IP address,Warranty\nC1,192.0.2.7,2028-01-31');
    await fleet.changeCustomer({ access: 'restricted' });
    const [{ id, address }] = await stored();
    const body = {
      notes: 'Ladder needed',
      address: null,
      warranty_until: null,
      original: { notes: '' },
    };
    expect(
      await admin.call(`PUT ${API}/devices/{id}/record`, { params: { id }, body }),
    ).toMatchObject({
      notes: 'Ladder needed',
      address,
      warranty_until: '2028-01-31',
    });
  });
});

describe('the whole book', () => {
  const upload = (file, { options, query = {}, client = admin } = {}) =>
    client.call(`POST ${API}/imports`, { query }, formOf(file, options));
  const preview = (file, options) => upload(file, { options, query: { dry_run: 'true' } });
  const errorsOf = async (file, options) =>
    (await preview(file, options)).rows.map(({ errors }) => errors.join(' '));
  const flat = (tag) =>
    [
      'Customer,Contact,Email,Site,Name,Serial,MAC',
      `${tag} North,Ann,ann@${tag}.example,Shop,Door,N1,020000000001`,
      `${tag} South,Bo,bo@${tag}.example,Shop,Door,S1,020000000001`,
      `${tag} north,Ann,ANN@${tag}.example,Yard,Gate,N2,020000000002`,
      `${tag} North,Cy,cy@${tag}.example,Yard,Dock,N3,`,
      `${tag} West,Di,di@${tag}.example,,,,`,
    ].join('\n');

  it('comes from one flat sheet, once however often it is sent, and mails nobody', async () => {
    const added = { customers: 3, contacts: 1, sites: 3, devices: 4, assignments: 0 };
    expect(await preview(flat('flat'))).toMatchObject({ added, total: { flawed: 0 }, created: 0 });
    expect(await list('customers', { q: 'flat.example' })).toEqual([]);

    const both = await Promise.all([upload(flat('flat')), upload(flat('flat'))]);
    expect(both.map(({ created }) => created).sort()).toEqual([0, 4]);
    expect(await admin.call(`GET ${API}/import_progress`)).toEqual({ stored: 11, total: 11 });
    expect(await preview(flat('flat'))).toMatchObject({
      rows: Array(5).fill({ exists: true, differences: [] }),
    });
    expect(await list('customers', { q: 'flat.example' })).toMatchObject([
      {
        name: 'flat North',
        contact_name: 'Ann',
        sites: 2,
        cameras: 3,
        stage: 'installing',
        access: 'full',
      },
      { name: 'flat South', sites: 1, cameras: 1 },
      { name: 'flat West', sites: 0, cameras: 0 },
    ]);
    expect(await gateway.mailTo('ann@flat.example')).toEqual([]);
  });

  it('comes from a sheet for each kind of record', async () => {
    const file = await workbookOf({
      'Read me': [['Fill in each sheet']],
      Devices: [
        ['Account No.', 'Site', 'Name', 'Serial', 'Type', 'Bridge', 'Address', 'Warranty', 'Notes'],
        [
          'A-1',
          'Mill',
          'Door',
          'C1',
          'Dome',
          'Rack',
          '192.0.2.4',
          { value: new Date('2028-02-01'), format: 'm/d/yy' },
          'High up',
        ],
        ['A-1', 'Mill', 'Rack', 'B1', 'Bridge'],
        ['A-2', null, 'Till', 'C1', 'Dome'],
      ],
      Customers: [
        ['Account No.', 'Name', 'Contact', 'Email', 'Phone', 'Address', 'Notes', 'Technician'],
        [
          'A-1',
          'Twin Mills',
          'Eve',
          'eve@twin.example',
          '415-555-0111 x12',
          '1 Mill Lane',
          'Pays late',
          'tech',
        ],
        ['A-2', 'Twin Mills', 'Fay', 'fay@twin.example'],
      ],
      Sites: [
        ['Account No.', 'Name', 'Address', 'Time zone', 'Notes'],
        ['A-1', 'Mill', '2 Mill Lane', 'America/Chicago', 'Key under\nthe mat'],
      ],
      Contacts: [
        ['Account No.', 'Name', 'Title', 'Email', 'Site'],
        ['A-1', 'Gus', 'Foreman', 'gus@twin.example', 'Mill'],
      ],
    });
    const { tokens } = await upload(file);
    expect(tokens.map(({ serial, site }) => [serial, site])).toEqual([
      ['B1', 'Mill'],
      ['C1', 'Main site'],
    ]);

    const [first, ...others] = await list(
      'customers',
      { q: 'twin.example' },
      await gateway.signIn('tech'),
    );
    expect(others).toEqual([]);
    expect(first).toMatchObject({
      account_number: 'A-1',
      street: '1 Mill Lane',
      phone: expect.stringMatching(/0111 x12$/),
      notes: 'Pays late',
      technicians: [{ id: demoUserId('tech') }],
    });
    const customerId = first.id;
    expect(await list('sites', { customerId })).toMatchObject([
      {
        address: '2 Mill Lane',
        timezone: 'America/Chicago',
        notes: 'Key under\nthe mat',
        managers: [{ name: 'Gus' }],
      },
    ]);
    expect(await list('contacts', { customerId })).toMatchObject([{ job_title: 'Foreman' }]);
    expect(await list('devices', { customerId, kind: 'camera' })).toMatchObject([
      {
        parent: { name: 'Rack' },
        address: '192.0.2.4',
        warranty_until: '2028-02-01',
        notes: 'High up',
      },
    ]);
    expect(await preview(file)).toMatchObject({
      updated: 0,
      total: { differing: 0, flawed: 0 },
      added: { devices: 0, assignments: 0 },
    });

    const renamed = 'Account number,Customer\na-2,Twin Mills East';
    expect(await upload(renamed, { options: { update: true } })).toMatchObject({ updated: 1 });
    expect(await list('customers', { q: 'fay@twin' })).toMatchObject([
      { name: 'Twin Mills East', account_number: 'A-2' },
    ]);
  });

  it('names what is wrong with each row, and then stores none', async () => {
    const [taken] = await list(
      'customers',
      { limit: 1 },
      await gateway.signIn('admin', OTHER_DEALER.tpp),
    );
    const [watched] = await list('customers', { access: 'health' });
    const file = [
      'Customer,Contact,Email,City,Technician,Serial',
      'Good,Ann,ann@wrong.example,Reno,,S1',
      'Good,Ann,ann@wrong.example,Elko,,S2',
      'Copy,Bo,ann@wrong.example,,,S3',
      `Theirs,Cy,${taken.email},,,S4`,
      'Nobody,,,,,S5',
      ',,,,,S6',
      'Good,,,,Zed,S7',
      'Dots,Di,pat..doe@wrong.example,,,S8',
      `${watched.name},,,,,S9`,
    ].join('\n');
    expect(await errorsOf(file)).toEqual([
      '',
      'City is "Elko" here, and "Reno" on line 2.',
      expect.stringContaining('is the email of "Good"'),
      expect.stringContaining('already associated'),
      'Primary contact is missing. Email is missing.',
      'Customer is missing.',
      expect.stringContaining('called "Zed"'),
      expect.stringContaining('is not an email address'),
      expect.stringContaining('needs full admin access'),
    ]);
    await expect(upload(file)).rejects.toThrow('Rows with errors: 8. Line 3');
    expect(await list('customers', { q: 'wrong.example' })).toEqual([]);
  });

  it.each(['en-US', 'zh-CN'])(
    "takes its own template and the portal's exports in %s",
    async (lang) => {
      const download = async (path) =>
        (await admin.send(`GET ${API}/${path}`, { query: { lang } })).rawPayload;
      expect(await preview(await download('imports/template'))).toMatchObject({
        added: { customers: 1, devices: 2 },
        total: { flawed: 0 },
      });
      expect(await preview(await download('customers/export'))).toMatchObject({
        added: { customers: 0 },
        total: { flawed: 0, differing: 0 },
      });
    },
  );

  it('is for an admin, within 20 MB, with options that make sense', async () => {
    await expect(
      upload(flat('no'), { client: await gateway.signIn('tech') }),
    ).rejects.toMatchObject({ status: 403 });
    await expect(upload(Buffer.alloc(20 * 2 ** 20 + 1, 'a'))).rejects.toThrow('limit of 20 MB');
    await expect(upload(flat('no'), { options: { update: 'yes' } })).rejects.toMatchObject({
      extra: { fields: [{ field: 'update' }] },
    });
  });

  it('is invited and reminded in bulk, and warned about once before installer access ends', async () => {
    await upload(flat('bulk'));
    const customer_ids = (await list('customers', { q: 'bulk.example' })).map(({ id }) => id);
    const send = async (mail) =>
      (await gateway.signIn('admin')).call(`POST ${API}/customer_invitations`, {
        body: { send: mail, customer_ids },
      });
    const subjects = async (to) => (await gateway.mailTo(to)).map(({ subject }) => subject).sort();

    // The third has no site yet.
    expect(await send('invitation')).toEqual({ sent: 2, remaining: 0 });
    expect([(await send('invitation')).sent, (await send('reminder')).sent]).toEqual([0, 0]);
    gateway.advance(25 * HOUR_MS);
    expect([(await send('reminder')).sent, (await send('reminder')).sent]).toEqual([2, 0]);
    expect(await subjects('ann@bulk.example')).toEqual([
      'Activate your Kestrel account',
      'Reminder: activate your Kestrel account',
    ]);

    const { email } = await (await gateway.signIn('admin')).call(`GET ${API}/dealers/me`);
    const warnings = async () => {
      await warnOfEndingAccess.run(gateway.services);
      return (await gateway.mailTo(email)).filter(({ text }) => text.includes('bulk North'));
    };
    expect(await warnings()).toEqual([]);
    gateway.advance(23 * DAY_MS);
    expect([(await warnings()).length, (await warnings()).length]).toEqual([1, 1]);
    const ending = await list(
      'customers',
      { waiting: 'access_ending', q: 'bulk.example' },
      await gateway.signIn('admin'),
    );
    expect(ending).toHaveLength(3);
  });
});
