import { IMPORT_FIELDS } from '@portal/shared-contracts/imports';
import type {
  ImportField,
  ImportOptions,
  ImportSubject,
  ImportTarget,
} from '@portal/shared-contracts/imports';
import { readValue } from './cells';
import { evidentOrder } from './days';
import {
  fieldLooselyNamed,
  fieldNamed,
  headerOf,
  keyword,
  kindNamed,
  subjectNamed,
} from './headings';
import { tooManyColumns } from './problems';
import type { Cell, Line, Sheet } from './sheet';

const MAX_COLUMNS = 200;
const MAX_HEADING_LENGTH = 100;

export interface Column {
  index: number;
  heading: string;
  /** Those that aren't empty. */
  cells: Cell[];
  field: ImportField | null;
}

/** A sheet, with what each of its columns feeds. */
export interface Layout extends Omit<Sheet, 'lines'> {
  subject: ImportSubject;
  /** The same for every file with these headings. */
  signature: string;
  header: Line;
  body: Line[];
  columns: Column[];
}

export type RememberedColumns = { signature: string; fields: Column['field'][] }[];

/** A plain heading, such as Name or Notes, is about whatever its sheet lists. */
const MEANINGS: Record<ImportSubject, Partial<Record<ImportField, ImportField>>> = {
  customers: { name: 'customer', address: 'street', notes: 'customer_notes' },
  contacts: {
    name: 'contact_name',
    contact: 'contact_name',
    email: 'contact_email',
    phone: 'contact_phone',
  },
  sites: { name: 'site', address: 'site_address', street: 'site_address', notes: 'site_notes' },
  devices: {},
};

/** A guess at one of these is dropped if it would stop one customer's devices from coming in. */
const EXTRAS: ImportField[] = ['address', 'warranty_until', 'notes'];

const isStreet = ({ text }: Cell): boolean => /\p{L}\s+\p{L}|\p{Script=Han}/u.test(text);
const isKind = ({ text }: Cell): boolean => kindNamed(text) !== undefined;
const isModel = ({ text }: Cell): boolean => /\d/.test(text) && /[a-z]/i.test(text);

function columnsOf(header: Line, body: Line[]): Column[] {
  const columns = new Map<number, Column>();
  const columnAt = (index: number): Column => {
    const heading = header.cells[index]?.text.trim().slice(0, MAX_HEADING_LENGTH) ?? '';
    const column = columns.get(index) ?? { index, heading, cells: [], field: null };
    if (columns.set(index, column).size > MAX_COLUMNS) throw tooManyColumns({ max: MAX_COLUMNS });
    return column;
  };
  header.cells.forEach((_, index) => columnAt(index));
  for (const { cells } of body)
    cells.forEach(
      (cell, index) => cell && (columns.get(index) ?? columnAt(index)).cells.push(cell),
    );
  return [...columns.values()].sort((a, b) => a.index - b.index);
}

function subjectOf(name: string, columns: Column[]): ImportSubject {
  const named = columns.map(({ heading }) => fieldNamed(heading) ?? fieldLooselyNamed(heading));
  if (named.includes('serial') || named.includes('mac')) return 'devices';
  if (subjectNamed(name)) return subjectNamed(name) ?? 'customers';
  if (named.includes('email')) return named.includes('job_title') ? 'contacts' : 'customers';
  return named.includes('site') ? 'sites' : 'customers';
}

function isAllReadable(field: ImportField, cells: Cell[]): boolean {
  const order = evidentOrder(cells.map(({ text }) => text.trim()));
  return cells.every((cell) => !readValue(field, cell, order).problem);
}

function guessFields(columns: Column[], subject: ImportSubject, target: ImportTarget): void {
  const isTaken = (field: ImportField): boolean => columns.some((each) => each.field === field);

  function guess({ heading, cells }: Column, isLoose: boolean): ImportField | undefined {
    const named = isLoose ? fieldLooselyNamed(heading) : fieldNamed(heading);
    const meant = named && MEANINGS[subject][named];
    if (meant) return isTaken(meant) ? undefined : meant;
    if (named === 'address' && cells.some(isStreet)) return 'site_address';
    if (named !== 'kind' || cells.some(isKind) || cells.length === 0) return named;
    // Hikvision's discovery tool lists the model under "Device Type".
    const hasModel = columns.some((each) => fieldNamed(each.heading) === 'model');
    if (!hasModel && cells.every(isModel)) return 'model';
    return isLoose ? undefined : named;
  }

  // A heading that means something else on this sheet comes after those that say what they mean.
  const isPlain = ({ heading }: Column): number =>
    Number((fieldNamed(heading) ?? '') in MEANINGS[subject]);
  for (const isLoose of [false, true]) {
    for (const column of columns.toSorted((a, b) => isPlain(a) - isPlain(b))) {
      const field = column.field ? undefined : guess(column, isLoose);
      if (!field || !IMPORT_FIELDS[target].includes(field) || (isLoose && isTaken(field))) continue;
      const isOptional = target === 'customer' && EXTRAS.includes(field);
      if (!isOptional || isAllReadable(field, column.cells)) column.field = field;
    }
  }
}

/** The user's choice for a column comes first, then the one made for an earlier file, then a guess. */
export function layoutOf(
  { lines, ...sheet }: Sheet,
  target: ImportTarget,
  chosen: ImportOptions['columns'] = [],
  remembered: RememberedColumns = [],
): Layout | undefined {
  const header = headerOf(lines);
  if (!header) return undefined;
  // Two lists pasted together repeat the column names.
  const repeatsHeader = ({ cells }: Line): boolean =>
    header.cells.every(
      (cell, index) => keyword(cells[index]?.text ?? '') === keyword(cell?.text ?? ''),
    );
  const body = lines.filter((line) => line.number > header.number && !repeatsHeader(line));
  const columns = columnsOf(header, body);
  const subject = target === 'customer' ? 'devices' : subjectOf(sheet.name, columns);
  const signature = [target, subject, ...columns.map(({ heading }) => keyword(heading))].join(' ');
  guessFields(columns, subject, target);

  const earlier = remembered.find((each) => each.signature === signature)?.fields;
  for (const [position, column] of columns.entries()) {
    // That one file's Customer column could be ignored says nothing of the next file's.
    const guardsCustomer = target === 'customer' && column.field === 'customer';
    if (earlier && !guardsCustomer) column.field = earlier[position] ?? null;
    const choice = chosen.findLast(
      ({ sheet: name, index, heading }) =>
        name === sheet.name && index === column.index && heading === column.heading,
    );
    if (choice) column.field = choice.field;
    if (column.field && !IMPORT_FIELDS[target].includes(column.field)) column.field = null;
  }
  return { ...sheet, subject, signature, header, body, columns };
}
