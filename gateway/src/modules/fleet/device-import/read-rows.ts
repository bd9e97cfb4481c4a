import { DEVICE_KIND_LABELS, DEVICE_KINDS } from '@portal/shared-contracts/customers';
import {
  MAX_DEVICE_NAME_LENGTH,
  MAX_MODEL_LENGTH,
  MAX_SERIAL_LENGTH,
  needsMac,
  normalizeMac,
} from '@portal/shared-contracts/devices';
import type { ImportRow } from '@portal/shared-contracts/devices';
import type { Language, MessageValues } from '@portal/shared-contracts/i18n';
import { MAX_IMPORT_ROWS, MAX_SITE_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { translate } from '../../../platform';
import type { Wording } from '../../../platform';
import { columnNamed, COLUMNS, headingOf, kindNamed } from './columns';
import type { Column } from './columns';
import { emptyFile, missingColumns, noRows, repeatedColumn, tooManyRows } from './problems';
import { readCsv } from './read-csv';
import { readXlsx, ZIP_ENTRY } from './read-xlsx';
import { headerOf } from './table';
import type { Cell, Line } from './table';

const NEEDED_COLUMNS: Column[] = ['name', 'serial', 'mac'];
const MAX_LENGTHS: Record<Column, number> = {
  name: MAX_DEVICE_NAME_LENGTH,
  serial: MAX_SERIAL_LENGTH,
  mac: 64,
  kind: 64,
  site: MAX_SITE_NAME_LENGTH,
  bridge: MAX_DEVICE_NAME_LENGTH,
  model: MAX_MODEL_LENGTH,
  manufacturer: MAX_MODEL_LENGTH,
};

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const FORMULA_ERROR = /^(#{3,}|#(N\/A|REF!|VALUE!|NAME\?|NUM!|NULL!|DIV\/0!))$/;
/** What a spreadsheet makes of a code that it takes for a number or a date. */
const CONVERTED = [
  /^\d([.,]\d+)?E[+-]\d+$/i,
  /^\d+[.,]0{1,2}$/,
  /^\d{1,3}(,\d{3})+(\.\d+)?$/,
  /^\d{15}0{3,}$/,
  /^(\d{1,2}\/\d{1,2}\/\d{2,4}|\d{4}\/\d{1,2}\/\d{1,2}|\d{1,2}月\d{1,2}日)$/,
  new RegExp(`^(\\d{1,2}-${MONTH}(-\\d{2,4})?|${MONTH}-\\d{2})$`, 'i'),
];

/** Undoes what people and spreadsheets put around a value, such as ="00123" or '00123 to keep its zeros. */
const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=\d+$|[=+\-@])/, '');

function problemOf(column: Column, value: string, cell: Cell): Wording | undefined {
  const isCode = column === 'serial' || column === 'mac';
  if (value.length > MAX_LENGTHS[column]) return 'fleet:import.row.too-long';
  if (/\p{Cc}/u.test(value) || !value.isWellFormed()) return 'fleet:import.row.control-character';
  if (/\uFFFD|^\?{2}/.test(value)) return 'fleet:import.row.garbled';
  if (FORMULA_ERROR.test(value)) return 'fleet:import.row.damaged';
  if (isCode && (cell.converted || CONVERTED.some((form) => form.test(value))))
    return 'fleet:import.row.damaged';
  return undefined;
}

export function addProblem(
  row: ImportRow,
  language: Language,
  problem: Wording,
  column: Column,
  values: MessageValues = {},
): void {
  const about = { column: headingOf(column, language), value: row[column], ...values };
  row.errors.push(translate(problem, language, about));
}

function positionsIn({ cells }: Line, language: Language): Map<Column, number> {
  const positions = new Map<Column, number>();
  for (const [index, { text }] of cells.entries()) {
    const column = columnNamed(text);
    if (!column) continue;
    const first = cells[positions.get(column) ?? -1];
    if (first) throw repeatedColumn({ first: first.text, second: text });
    positions.set(column, index);
  }
  const missing = NEEDED_COLUMNS.filter((column) => !positions.has(column));
  if (missing.length > 0)
    throw missingColumns({
      columns: missing.map((column) => headingOf(column, language)).join(', '),
    });
  return positions;
}

function toRow(line: Line, positions: Map<Column, number>, language: Language): ImportRow {
  const row = { line: line.number, exists: false, errors: [] as string[] } as ImportRow;
  const flawed = new Set<Column>();
  const flag = (problem: Wording, column: Column, values?: MessageValues): void => {
    if (!flawed.has(column)) addProblem(row, language, problem, column, values);
    flawed.add(column);
  };

  for (const column of COLUMNS) {
    const cell = line.cells[positions.get(column) ?? -1] ?? { text: '' };
    const value = tidy(column === 'serial' ? cell.text.normalize('NFKC') : cell.text);
    const max = MAX_LENGTHS[column];
    row[column] = value.slice(0, max).toWellFormed();
    const problem = problemOf(column, value, cell);
    if (problem) flag(problem, column, { max });
  }

  const kind = row.kind ? kindNamed(row.kind) : 'camera';
  if (kind) row.kind = kind;
  else
    flag('fleet:import.row.unknown-kind', 'kind', {
      kinds: DEVICE_KINDS.map((each) => DEVICE_KIND_LABELS[each][language]).join(', '),
    });

  const mac = normalizeMac(row.mac);
  if (mac) row.mac = mac;
  else if (row.mac) flag('fleet:import.row.bad-mac', 'mac');
  else if (!kind || needsMac(kind)) flag('fleet:import.row.missing', 'mac');
  if (!row.name) flag('fleet:import.row.missing', 'name');
  if (!row.serial) flag('fleet:import.row.missing', 'serial');
  return row;
}

/** A file's rows, each with what is wrong with it on its own. The content decides the format, not the name. */
export async function readRows(bytes: Buffer, language: Language): Promise<ImportRow[]> {
  const isWorkbook = bytes.subarray(0, ZIP_ENTRY.length).equals(ZIP_ENTRY);
  const lines = isWorkbook ? await readXlsx(bytes) : readCsv(bytes);
  const header = headerOf(lines);
  if (!header) throw emptyFile();
  const positions = positionsIn(header, language);

  // Two lists pasted together repeat the column names.
  const repeatsHeader = ({ cells }: Line): boolean =>
    [...positions].every(([column, index]) => columnNamed(cells[index]?.text ?? '') === column);
  const body = lines.filter((line) => line.number > header.number && !repeatsHeader(line));
  if (body.length === 0) throw noRows();
  if (body.length > MAX_IMPORT_ROWS) throw tooManyRows();

  return body.map((line) => {
    const row = toRow(line, positions, language);
    if (line.cells.slice(header.cells.length).some(({ text }) => text.trim()))
      row.errors.unshift(translate('fleet:import.row.extra-cells', language));
    return row;
  });
}
