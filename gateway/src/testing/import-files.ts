import { readFileSync } from 'node:fs';
import path from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import type { SheetData } from 'write-excel-file/node';

export const importFixture = (name: string): Buffer =>
  readFileSync(path.join(__dirname, '../modules/fleet/imports/fixtures', name));

/** By the sheets' names. */
export const workbookOf = (sheets: Record<string, SheetData>): Promise<Buffer> =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** What each of the files `devices-*.csv` holds, but for the one with errors. */
export const FOUR_DEVICES = [
  ['Front door', '00123', 'AA:BB:CC:11:22:01', 'camera', 'Main Street'],
  ['大门', '00124', 'AA:BB:CC:11:22:02', 'camera', '仓库'],
  ['Dock, north side', 'CAM-77A', 'AA:BB:CC:11:22:03', 'camera', 'Main Street'],
  ['Rack bridge', 'BR-0009', 'AA:BB:CC:11:22:04', 'bridge', 'Main Street'],
];

export const FOUR_DEVICES_PREVIEWED = FOUR_DEVICES.map(([name, serial, mac, kind, site]) => ({
  ...{ name, serial, mac, kind, site },
  errors: [],
}));
