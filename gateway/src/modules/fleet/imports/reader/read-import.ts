import { IMPORT_LIMITS, IMPORT_SUBJECTS, MAX_IMPORT_MOVES } from '@portal/shared-contracts/imports';
import type { ImportOptions, ImportResult, ImportTarget } from '@portal/shared-contracts/imports';
import type { Planning } from './account';
import { chooseSheets } from './choose-sheets';
import { layoutOf } from './layout';
import type { Layout, RememberedColumns } from './layout';
import { Matches } from './matches';
import type { Answers } from './matches';
import { planImport } from './plan';
import type { Plan } from './plan';
import { emptyFile, tooManyRows, UnreadableFile, wrongFormat } from './problems';
import type { FileProblem } from './problems';
import { countDefaults, mostUrgent, reportFlawed, reportRow, reportSheet } from './report';
import type { FlawedSheet, ReportedRow } from './report';
import { rowsOf } from './rows';
import type { Sheet } from './sheet';
import type { Stored } from './stored';

const ZIP_SIGNATURE = 'PK\x03\x04';
const MAX_LISTED_ROWS = { customer: Infinity, book: 1000 };
const MAX_REMEMBERED = { columns: 50, matches: 500 };

/** A dealer's choices for earlier files. */
export interface Remembered {
  columns: RememberedColumns;
  matches: Answers;
}

export interface ReaderInput extends Pick<Planning, 'language' | 'timeZone' | 'defaultSiteName'> {
  file: Buffer;
  target: ImportTarget;
  options: ImportOptions;
  remembered: Remembered;
  /** `Stored` in JSON, which the gateway passes on from the database without parsing it. */
  stored: string;
  /** The emails, among the file's, that customers of other dealers have. */
  takenEmails: string[];
}

export interface Reading extends Pick<
  ImportResult,
  'encoding' | 'sheets' | 'matches' | 'defaults' | 'needs_date_order' | 'total'
> {
  problems: FileProblem[];
  rows: ReportedRow[];
  flawed: FlawedSheet[];
  plan: Plan;
  remembered: Remembered;
}

/** The content decides the format, not the name. Only the library that is needed is loaded. */
async function readSheets({
  file,
  options,
}: ReaderInput): Promise<{ sheets: Sheet[]; encoding: string | null }> {
  if (file.length === 0) throw emptyFile();
  try {
    if (file.toString('latin1', 0, ZIP_SIGNATURE.length) !== ZIP_SIGNATURE)
      return (await import('./read-csv')).readCsv(file, options.encoding);
    return { sheets: await (await import('./read-xlsx')).readXlsx(file), encoding: null };
  } catch (error) {
    throw error instanceof UnreadableFile ? error : wrongFormat();
  }
}

function remember({ remembered, options }: ReaderInput, read: Layout[]): Remembered {
  const chosen = read
    .filter(({ name }) => options.columns?.some(({ sheet }) => sheet === name))
    .map(({ signature, columns }) => ({ signature, fields: columns.map(({ field }) => field) }));
  const others = remembered.columns.filter(
    ({ signature }) => !chosen.some((each) => each.signature === signature),
  );
  // What goes for one file's empty cells needn't go for the next file's.
  const answers = (options.matches ?? []).filter(({ key }) => key && !key.endsWith(' '));
  return {
    columns: [...others, ...chosen].slice(-MAX_REMEMBERED.columns),
    matches: [...remembered.matches, ...answers].slice(-MAX_REMEMBERED.matches),
  };
}

/** The preview and the import take these same steps, so the one foretells the other. */
export async function readImport(input: ReaderInput): Promise<Reading> {
  const { target, options, remembered, takenEmails } = input;
  const { sheets, encoding } = await readSheets(input);
  const layouts = sheets.flatMap(
    (sheet) => layoutOf(sheet, target, options.columns, remembered.columns) ?? [],
  );
  if (layouts.length === 0) throw emptyFile();

  const { read, problems } = chooseSheets(layouts, target, options.sheets);
  const lines = read.reduce((sum, { body }) => sum + body.length, 0);
  if (lines > IMPORT_LIMITS[target].rows) throw tooManyRows();
  // Customers come first, so that the other sheets can name them by their number alone.
  const rows = IMPORT_SUBJECTS.flatMap((subject) =>
    read.filter((layout) => problems.length === 0 && layout.subject === subject),
  ).flatMap((layout) => rowsOf(layout, options));
  if (rows.length + problems.length === 0)
    problems.push({ code: 'no_rows', wording: 'fleet:import.no-rows' });

  const matches = new Matches([...remembered.matches, ...(options.matches ?? [])]);
  const stored = JSON.parse(input.stored) as Stored;
  const plan = planImport({ target, rows, stored, takenEmails }, { ...input, matches });
  if (plan.devices.changed.filter((each) => each.siteId ?? each.parentId).length > MAX_IMPORT_MOVES)
    problems.push({
      code: 'too_many_moves',
      wording: 'fleet:import.too-many-moves',
      values: { max: MAX_IMPORT_MOVES },
    });

  const flawed = rows.filter((row) => row.problems.length > 0);
  const limit = MAX_LISTED_ROWS[target];
  return {
    encoding,
    problems,
    plan,
    sheets: layouts.map((layout) => reportSheet(layout, read.includes(layout))),
    matches: matches.list(),
    defaults: countDefaults(rows),
    needs_date_order: flawed.some((row) =>
      row.problems.some(({ wording }) => wording === 'fleet:import.row.ambiguous-date'),
    ),
    rows: (rows.length > limit ? mostUrgent(rows, limit) : rows).map(reportRow),
    flawed: read
      .map((layout) => reportFlawed(layout, flawed))
      .filter((each) => each.rows.length > 0),
    total: {
      rows: rows.length,
      flawed: flawed.length,
      differing: rows.filter(({ differences }) => differences.length > 0).length,
    },
    remembered: remember(input, read),
  };
}
