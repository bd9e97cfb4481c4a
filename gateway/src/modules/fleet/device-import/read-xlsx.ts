import { inflateRawSync } from 'node:zlib';
import readXlsxFile from 'read-excel-file/node';
import { Refusal } from '../../../platform';
import { severalSheets, workbookTooLarge, wrongFormat } from './problems';
import { best, isBlank, tableScore } from './table';
import type { Cell, Line } from './table';

export const ZIP_ENTRY = Buffer.from('PK\x03\x04');

const MAX_UNPACKED_BYTES = 40 * 2 ** 20;
const MAX_CELLS = 2_000_000;
const DEFLATED = 8;
/** A spreadsheet keeps 15 digits of a number, and makes zeros of the rest. */
const EXACT_INTEGER = /^\d{1,15}$/;

/** The archive's parts as text. A few kilobytes can unpack to gigabytes, so this keeps a budget. */
function unpack(zip: Buffer): string[] {
  const parts: string[] = [];
  let budget = MAX_UNPACKED_BYTES;
  for (let at = 0; at >= 0; at = zip.indexOf(ZIP_ENTRY, at + 1)) {
    if (zip.readUInt16LE(at + 8) !== DEFLATED) continue;
    const start = at + 30 + zip.readUInt16LE(at + 26) + zip.readUInt16LE(at + 28);
    const part = inflateRawSync(zip.subarray(start), { maxOutputLength: Math.max(budget, 1) });
    budget -= part.length;
    parts.push(part.toString('latin1'));
  }
  return parts;
}

/** The reader fills in every cell up to the last one that has a value. */
function cellsSpanned(xml: string): number {
  let [columns, rows] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/<c r="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [columns, rows] = [Math.max(columns, column), Math.max(rows, Number(row))];
  }
  return columns * rows;
}

async function readSheets(bytes: Buffer): Promise<{ name: string; lines: Line[] }[]> {
  const parts = unpack(bytes);
  if (parts.some((part) => cellsSpanned(part) > MAX_CELLS)) throw workbookTooLarge();
  // With a format such as 00000, the sheet shows 00123 and stores 123.
  const padsNumbers = parts.some((part) => /formatCode="0{2,}"/.test(part));
  const parseNumber = (text: string): Cell => {
    const digits = String(Number(text));
    return { text: digits, converted: padsNumbers || !EXACT_INTEGER.test(digits) };
  };
  const toCell = (value: unknown): Cell => {
    if (value instanceof Date) return { text: value.toISOString().slice(0, 10), converted: true };
    if (typeof value === 'boolean') return { text: String(value), converted: true };
    return typeof value === 'string' ? { text: value } : ((value as Cell | null) ?? { text: '' });
  };

  return (await readXlsxFile(bytes, { parseNumber })).map(({ sheet, data }) => ({
    name: sheet,
    lines: data
      .map((row, index) => ({ number: index + 1, cells: row.map(toCell) }))
      .filter(({ cells }) => !isBlank(cells)),
  }));
}

/** The sheet that lists devices, which needn't be the first: Numbers puts a summary there. */
export async function readXlsx(bytes: Buffer): Promise<Line[]> {
  const sheets = await readSheets(bytes).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Refusal) throw error;
    throw error.code === 'ERR_BUFFER_TOO_LARGE' ? workbookTooLarge() : wrongFormat();
  });
  const lists = sheets.filter(({ lines }) => lines.length > 1 && tableScore(lines) >= 3);
  if (lists.length > 1) throw severalSheets({ sheets: lists.map(({ name }) => name).join(', ') });
  return (lists[0] ?? best(sheets, ({ lines }) => tableScore(lines)))?.lines ?? [];
}
