import { Workbook } from 'exceljs';
import JSZip from 'jszip';
import {
  FOUR_DEVICES as FOUR_ROWS,
  FOUR_DEVICES_PREVIEWED as EXPECTED,
  importFixture,
  workbookOf,
} from '../../../testing/import-files';
import '../index';
import { readImport } from './reader/read-import';
import { resultOf } from './result';
import { runReader } from './run-reader';

const HEADER = 'name,serial,mac,kind,site';
const sample = (name) => importFixture(`devices-${name}.csv`);
const CLEAN = sample('clean').toString();

const inputFor = (file, options = {}) => ({
  file: Buffer.from(file),
  options,
  target: 'customer',
  language: 'en-US',
  timeZone: 'UTC',
  defaultSiteName: 'Main site',
  remembered: { columns: [], matches: [] },
  takenEmails: [],
  stored: JSON.stringify({
    customers: [{ id: 'c1', name: 'Pier Cafe', email: 'pier@example.com', access: 'full' }],
    sites: [{ id: 's1', customerId: 'c1', name: 'Main Street', timezone: 'UTC' }],
    ...{ contacts: [], managers: [], devices: [], technicians: [], assignments: [] },
  }),
});

const readAll = (file, options) => readImport(inputFor(file, options));
const preview = async (file, options) => resultOf(await readAll(file, options), 'en-US', true);
const read = async (file, options) => (await preview(file, options)).rows;
const fieldsOf = ({ sheets }) => sheets[0].columns.map(({ field }) => field);
const workbook = (...sheets) =>
  workbookOf(Object.fromEntries(sheets.map((data, index) => [`Sheet ${index + 1}`, data])));
const oneRow = ({ name = 'Door', serial = 'S-1', mac = 'AABBCC112233' }) =>
  `${HEADER}\n"${name}","${serial}",${mac},,Yard`;

async function rewritten(bytes, part, change) {
  const zip = await JSZip.loadAsync(bytes);
  for (const file of zip.file(part)) zip.file(file.name, change(await file.async('string')));
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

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
    [123456789012, '123456789012', 0],
    [{ value: 123, format: '00000' }, '00123', 0],
    [{ value: 4471021, format: '#,##0' }, '4471021', 0],
    [{ value: new Date('2026-03-01'), format: 'd-mmm-yy' }, '1-Mar-26', 1],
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
    [{ serial: '', mac: '' }, 'needs a serial or a MAC'],
    [{ mac: '000000000000' }, 'all zeros'],
    [{ mac: 'ff-ff-ff-ff-ff-ff' }, 'broadcast'],
  ])('says of %j: %s', async (values, message) => {
    expect((await read(oneRow(values)))[0].errors).toEqual([expect.stringContaining(message)]);
  });

  it('notices a comma that should have been in quotation marks', async () => {
    expect((await read(CLEAN.replaceAll('"', '')))[2].errors[0]).toContain('more values');
  });

  it("flags text in an encoding that was detected wrongly, and reads it in the user's", async () => {
    const file = Buffer.from(oneRow({ name: '\xE2\xF5\xEE\xE4' }), 'latin1');
    expect((await read(file))[0].errors).toEqual([expect.stringContaining('is garbled')]);
    expect(await read(file, { encoding: 'windows-1251' })).toMatchObject([
      { name: 'вход', errors: [] },
    ]);
  });

  it('refuses what it cannot read, naming the cause', async () => {
    const table = [HEADER.split(','), ...FOUR_ROWS];
    for (const [file, code, values] of [
      ['', 'empty_file'],
      [','.repeat(1000), 'empty_file'],
      [HEADER, 'no_rows'],
      [CLEAN.replace('serial,mac', 'number,code'), 'missing_columns'],
      [CLEAN.replace('site', 'S/N'), 'repeated_column'],
      [CLEAN.replace('side"', 'side'), 'broken_quote', { line: 4 }],
      [HEADER + '\na,b,c'.repeat(10_001), 'too_many_rows'],
      [HEADER + ',x'.repeat(200), 'too_many_columns'],
      [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'wrong_format'],
      [(await workbook(table)).subarray(0, 500), 'wrong_format'],
      [await workbook(table, table), 'several_sheets'],
    ]) {
      const problem = await readAll(file).then(
        ({ problems }) => problems[0],
        (error) => error.problem,
      );
      expect(problem).toMatchObject({ code, ...(values && { values }) });
    }
  });
});

describe('a workbook', () => {
  const column = async (name, field) => (await read(importFixture(name))).map((row) => row[field]);
  const errorsOf = async (name) => (await column(name, 'errors')).flat();

  it.each(['control', 'chart-sheet', 'custom-format-serial', 'zip-code-column', 'merged-site'])(
    '%s.xlsx has three devices and no error',
    async (name) => {
      expect(await column(`${name}.xlsx`, 'site')).toEqual(Array(3).fill('Main Street'));
      expect(await errorsOf(`${name}.xlsx`)).toEqual([]);
    },
  );

  it('is read as its cells are shown', async () => {
    const shown = JSON.stringify(await read(importFixture('custom-format-serial.xlsx')));
    for (const text of ['Cam 7', 'SN-00123', '0000-4567']) expect(shown).toContain(`"${text}"`);
    expect(await column('zip-code-column.xlsx', 'serial')).toEqual([
      '4471021',
      '4471022',
      '4471023',
    ]);
  });

  it('has an error on each cell that shows one', async () => {
    const errors = await errorsOf('lookup-errors.xlsx');
    expect(errors).toContainEqual(expect.stringMatching(/^Kind "#N\/A" was turned into/));
    expect(errors).toContainEqual(expect.stringMatching(/^Bridge "#N\/A" was turned into/));
  });

  it('gives its one device, however far away another cell is', async () => {
    expect(await column('far-cell.xlsx', 'errors')).toEqual([[]]);
  });

  it('leaves a hidden sheet unread, and names it', async () => {
    const book = new Workbook();
    book.addWorksheet('Old', { state: 'hidden' }).addRows([HEADER.split(','), FOUR_ROWS[0]]);
    book.addWorksheet('Now').addRows([HEADER.split(','), FOUR_ROWS[1]]);
    expect(await preview(await book.xlsx.writeBuffer())).toMatchObject({
      sheets: [{ name: 'Old', hidden: true, read: false }, { read: true }],
      rows: [EXPECTED[1]],
    });
  });

  it.each([
    [
      'XML prefixes',
      /^xl\/(workbook|worksheets\/sheet1|sharedStrings|styles)\.xml/,
      (xml) => xml.replace(/<(\/?)(?=[a-z])/g, '<$1x:').replace('xmlns="', 'xmlns:x="'),
    ],
    [
      'a name for whole columns',
      /^xl\/workbook\.xml/,
      (xml) =>
        xml.replace(
          '</sheets>',
          `$&<definedNames><definedName name="all">'Sheet 1'!$$A$$1:$$Z$$1048576</definedName></definedNames>`,
        ),
    ],
  ])('is read with %s', async (_, part, change) => {
    const plain = await workbook([HEADER.split(','), ...FOUR_ROWS]);
    expect(await read(await rewritten(plain, part, change))).toMatchObject(EXPECTED);
  });
});

describe('what a file means', () => {
  it('is read from Location, Category and Model Name', async () => {
    expect(await read(importFixture('location-column.csv'))).toMatchObject([
      { kind: 'camera', site: 'Main Street', model: 'P3245' },
      { kind: 'nvr', site: 'Airport Depot', model: 'S3008' },
    ]);
  });

  it("takes the trade's words for kinds", async () => {
    const kinds = (await read(importFixture('kind-words.csv'))).map(({ kind }) => kind);
    expect(kinds).toEqual(['camera', 'camera', 'camera', 'nvr', 'nvr']);
  });

  it("shows a discovery tool's missing name, kind, maker and site as defaults", async () => {
    const result = await preview(importFixture('sadp-style.csv'));
    expect(fieldsOf(result)).toEqual([null, 'model', null, 'address', null, null, 'serial', 'mac']);
    expect(result.rows).toMatchObject([
      { kind: 'camera', manufacturer: '', errors: [] },
      { kind: 'nvr', name: expect.stringMatching(/^NVR DS-7608/), errors: [] },
    ]);
    expect(result.rows[0].defaults).toEqual(['kind', 'name', 'manufacturer', 'site']);
  });

  it('knows a device by its MAC alone, or by its serial alone', async () => {
    expect(await read(importFixture('milestone-style.csv'))).toMatchObject([
      { name: 'Lobby', serial: 'MAC-020000AA0021', mac: '02:00:00:AA:00:21', errors: [] },
    ]);
    expect(await read('Serial\nS-1')).toMatchObject([{ name: 'Camera S-1', mac: '', errors: [] }]);
  });

  it("follows the user's choice of columns, where no heading is known", async () => {
    const file = 'Etikett;Nummer;Raum\nTor;S-1;Hof';
    expect((await preview(file)).problems).toEqual([expect.stringContaining('as Serial or MAC')]);
    const columns = [{ sheet: '', index: 1, heading: 'Nummer', field: 'serial' }];
    expect(await preview(file, { columns })).toMatchObject({
      problems: [],
      rows: [{ serial: 'S-1' }],
    });
  });

  it('asks once about an unknown kind or site, and applies the answer to every row', async () => {
    const file = 'Serial,Type,Site\nS1,Eyeball,Main St\nS2,EYEBALL,main st';
    const asked = await preview(file);
    expect(asked.matches).toMatchObject([
      { field: 'kind', value: 'Eyeball', rows: 2, to: null },
      { field: 'site', value: 'Main St', rows: 2, to: '', is_default: true },
    ]);
    const matches = asked.matches.map(({ field, key, options }) => ({
      field,
      key,
      to: options[0].value,
    }));
    expect(await preview(file, { matches })).toMatchObject({
      new_sites: [],
      rows: Array(2).fill({ kind: 'camera', site: 'Main Street', errors: [] }),
    });
  });

  it.each([
    [['2027-03-04', '4 Mar 2027', 'March 4, 2027', '2027年3月4日'], undefined, '2027-03-04'],
    [['3/4/2027', '3/25/2027'], undefined, '2027-03-04'],
    [['3.4.27', '25.3.27'], undefined, '2027-04-03'],
    [['3/4/2027'], 'day_first', '2027-04-03'],
  ])('reads the first of the dates %j', async (dates, date_order, day) => {
    const file = ['Serial;Warranty', ...dates.map((date, index) => `S${index};${date}`)].join('\n');
    const columns = [{ sheet: '', index: 1, heading: 'Warranty', field: 'warranty_until' }];
    const { plan, total } = await readAll(file, { columns, date_order });
    expect([total.flawed, plan.devices.added[0].warrantyUntil]).toEqual([0, day]);
  });

  it("doesn't guess the order of a date, or stop a file over a column that it only guessed", async () => {
    const file = 'Serial,Warranty\nS1,3/4/2027';
    expect(fieldsOf(await preview(file))).toEqual(['serial', null]);
    const columns = [{ sheet: '', index: 1, heading: 'Warranty', field: 'warranty_until' }];
    expect(await preview(file, { columns })).toMatchObject({
      needs_date_order: true,
      total: { flawed: 1 },
    });
  });

  it('stops at a Customer column that names someone else', async () => {
    const rows = await read('Customer,Serial\npier cafe,S1\nPier Cafe (North),S2');
    expect(rows.map(({ errors }) => errors)).toEqual([
      [],
      [expect.stringContaining('not for Pier Cafe')],
    ]);
  });

  it('gives back the rows in error with their reasons, as text', async () => {
    const { error_file } = await preview('Name,Serial,MAC,Spare\nGood,S1,,\n=1+1,S2,nope,kept');
    expect(error_file.split('\r\n')).toEqual([
      '\uFEFFName,Serial,MAC,Spare,Line in the original,Reason for the error',
      expect.stringMatching(/^'=1\+1,S2,nope,kept,3,"MAC ""nope"" is not/),
      '',
    ]);
  });
});

describe("the reader's own process", () => {
  it('reads a file', async () => {
    expect((await runReader(inputFor(CLEAN))).total).toEqual({ rows: 4, flawed: 0, differing: 0 });
  });

  it('is stopped at a limit, which the refusal names', async () => {
    const merged = await rewritten(
      await workbook([HEADER.split(','), ...FOUR_ROWS]),
      /sheet1\.xml$/,
      (xml) =>
        xml.replace('</sheetData>', '$&<mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>'),
    );
    await expect(runReader(inputFor(merged))).rejects.toMatchObject({
      kind: { code: 'too_large' },
      values: { memoryMb: 512, seconds: 20 },
    });
  });
});
