import { readFileSync } from 'node:fs';
import path from 'node:path';
import { deflateRawSync } from 'node:zlib';
import writeXlsxFile from 'write-excel-file/node';
import { TestFleet, TestGateway } from '../../../testing';
import { readRows } from './read-rows';

const API = '/cf/v1/dealer-management';
const HEADER = 'name,serial,mac,kind,site';
const sample = (name) => readFileSync(path.join(__dirname, 'fixtures', `devices-${name}.csv`));
const CLEAN = sample('clean').toString();
const FOUR_ROWS = [
  ['Front door', '00123', 'AA:BB:CC:11:22:01', 'camera', 'Main Street'],
  ['大门', '00124', 'AA:BB:CC:11:22:02', 'camera', '仓库'],
  ['Dock, north side', 'CAM-77A', 'AA:BB:CC:11:22:03', 'camera', 'Main Street'],
  ['Rack bridge', 'BR-0009', 'AA:BB:CC:11:22:04', 'bridge', 'Main Street'],
];
const EXPECTED = FOUR_ROWS.map(([name, serial, mac, kind, site]) => ({
  name,
  serial,
  mac,
  kind,
  site,
  errors: [],
}));

const read = (file) => readRows(Buffer.from(file), 'en-US');
const workbook = (...sheets) =>
  writeXlsxFile(sheets.map((data, index) => ({ sheet: `Sheet ${index + 1}`, data }))).toBuffer();
const oneRow = ({ name = 'Door', serial = 'S-1', mac = 'AABBCC112233' }) =>
  `${HEADER}\n"${name}","${serial}",${mac},,Yard`;

describe('reading a file', () => {
  it.each([
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    [
      "Excel's Unicode Text",
      Buffer.from(
        `\uFEFF${[HEADER.split(','), ...FOUR_ROWS].map((row) => row.join('\t')).join('\r\n')}`,
        'utf16le',
      ),
    ],
    ['a separator hint', `sep=;\n${sample('semicolons').toString()}`],
    ['spaces after commas', CLEAN.replace(/,(?! )/g, ', ')],
    ['a spare column and empty rows', `${CLEAN.replaceAll('\n', ',note\n')},,,,\n \n`],
    ['the column names twice', CLEAN.replace('Rack', `${HEADER}\nRack`)],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['guarded zeros', CLEAN.replace('00123', '="00123"').replace('00124', "'00124")],
    [
      'full-width and no-break characters',
      CLEAN.replace('camera', 'ｃａｍｅｒａ').replace('AA:', 'AA：').replace('t d', 't\u00A0d'),
    ],
  ])('gives the clean rows for one with %s', async (_, file) => {
    expect(await read(file)).toMatchObject(EXPECTED);
  });

  it("reads Western Excel's accents, which are also valid Chinese", async () => {
    const file = Buffer.from(oneRow({ name: 'Entr\xE9e Gr\xF6\xDFe\x92s' }), 'latin1');
    expect(await read(file)).toMatchObject([{ name: 'Entrée Größe’s', kind: 'camera' }]);
  });

  it('counts lines as an editor does', async () => {
    const rows = await read(
      `\n${oneRow({ name: 'Front\r\ndoor' })}\n\nHall,S-2,AABBCC112234,,Yard`,
    );
    expect(rows).toMatchObject([{ line: 3, name: 'Front door' }, { line: 6 }]);
  });

  it('finds the devices in a workbook, after a summary and a title', async () => {
    const rows = await read(
      await workbook([['Export summary']], [['Devices'], [null], HEADER.split(','), ...FOUR_ROWS]),
    );
    expect(rows).toMatchObject(EXPECTED);
    expect(rows[0].line).toBe(4);
  });

  it.each([
    [4711, '4711', 0],
    [1234567890123456, '1234567890123456', 1],
    [{ value: 123, format: '00000' }, '123', 1],
    [{ value: new Date('2026-03-01'), format: 'd-mmm-yy' }, '2026-03-01', 1],
  ])("takes a workbook's serial %j only if nothing can be lost", async (cell, serial, errors) => {
    const [row] = await read(await workbook([HEADER.split(','), ['Door', cell, 'AABBCC112233']]));
    expect([row.serial, row.errors.length]).toEqual([serial, errors]);
  });

  it.each([
    [{ serial: '1,23457E+11' }, 'by a spreadsheet'],
    [{ serial: '1-Mar' }, 'by a spreadsheet'],
    [{ serial: '4711.0' }, 'by a spreadsheet'],
    [{ serial: '#REF!' }, 'by a spreadsheet'],
    [{ mac: '1.12233E+11' }, 'by a spreadsheet'],
    [{ name: '??' }, 'lost characters'],
    [{ name: 'Door\0' }, 'control character'],
    [{ name: 'x'.repeat(101) }, 'longer than 100'],
    [{ name: ' ' }, 'Name is missing'],
  ])('says of %j: %s', async (values, message) => {
    expect((await read(oneRow(values)))[0].errors).toEqual([expect.stringContaining(message)]);
  });

  it('notices a comma that should have been in quotation marks', async () => {
    expect((await read(CLEAN.replaceAll('"', '')))[2].errors[0]).toContain('more values');
  });

  it('refuses what it cannot read, naming the cause', async () => {
    const table = [HEADER.split(','), ...FOUR_ROWS];
    const entry = Buffer.alloc(30);
    entry.write('PK\x03\x04\0\0\0\0\x08');
    for (const [file, code, values = {}] of [
      ['', 'empty_file'],
      [HEADER, 'no_rows'],
      [CLEAN.replace('serial', 'number'), 'missing_columns', { columns: 'Serial' }],
      [CLEAN.replace('site', 'S/N'), 'repeated_column'],
      [CLEAN.replace('side"', 'side'), 'broken_quote', { line: 4 }],
      [HEADER + '\na,b,c'.repeat(10_001), 'too_many_rows'],
      [Buffer.from(oneRow({ name: '\xE2\xF5\xEE\xE4' }), 'latin1'), 'unknown_encoding'],
      [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'wrong_format'],
      [(await workbook(table)).subarray(0, 500), 'wrong_format'],
      [await workbook(table, table), 'several_sheets'],
      [Buffer.concat([entry, deflateRawSync(Buffer.alloc(41 * 2 ** 20))]), 'too_large'],
    ])
      await expect(read(file)).rejects.toMatchObject({ kind: { code }, values });
  });
});

describe('importing', () => {
  let gateway, admin, fleet;
  beforeAll(async () => {
    gateway = await TestGateway.start();
    admin = await gateway.signIn('admin');
  });
  beforeEach(async () => (fleet = await TestFleet.create(gateway, admin)));
  afterAll(() => gateway.stop());

  function upload(file, query = {}, client = admin) {
    const payload = new FormData();
    payload.set('file', new Blob([file]), 'devices.csv');
    return client.call(
      `POST ${API}/customers/{id}/devices/import`,
      { params: { id: fleet.customerId }, query },
      { payload },
    );
  }
  const preview = (file, client) => upload(file, { dry_run: 'true' }, client);
  const stored = async () =>
    (
      await admin.call(`GET ${API}/devices`, {
        query: { customerId: fleet.customerId, sort: 'serial' },
      })
    ).results;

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
});
