import type {
  ImportField,
  ImportResult,
  ImportRow,
  ImportSheet,
} from '@portal/shared-contracts/imports';
import type { Layout } from './layout';
import type { Problem } from './problems';
import type { Row } from './rows';

const SAMPLES = 3;
const SAMPLE_LENGTH = 60;

export type ReportedRow = Omit<ImportRow, 'errors'> & { problems: Problem[] };

/** A sheet's rows in error, as the file has them. */
export interface FlawedSheet {
  name: string;
  headings: string[];
  rows: { line: number; cells: string[]; problems: Problem[] }[];
}

export function reportSheet({ name, hidden, body, columns }: Layout, read: boolean): ImportSheet {
  return {
    name,
    hidden,
    read,
    rows: body.length,
    columns: columns.map(({ cells, ...column }) => {
      const texts = cells
        .slice(0, 200)
        .map(({ text }) => text.trim().slice(0, SAMPLE_LENGTH).toWellFormed());
      return { ...column, samples: [...new Set(texts)].slice(0, SAMPLES) };
    }),
  };
}

export function reportRow({
  layout,
  line,
  values,
  problems,
  defaults,
  differences,
  adds,
}: Row): ReportedRow {
  const { customer = '', site = '', name = '', serial = '', mac = '', kind = '' } = values;
  const { bridge = '', model = '', manufacturer = '' } = values;
  return {
    ...{ sheet: layout.name, line: line.number, problems, defaults, differences },
    ...{ customer, site, name, serial, mac, kind, bridge, model, manufacturer },
    contact: values.contact_name ?? values.contact ?? '',
    exists: !adds && problems.length === 0,
  };
}

const urgencyOf = ({ problems, differences }: Row): number =>
  problems.length > 0 ? 2 : Number(differences.length > 0);

/** Rows in error, then those that differ, then the rest. */
export const mostUrgent = (rows: Row[], limit: number): Row[] =>
  rows.toSorted((a, b) => urgencyOf(b) - urgencyOf(a)).slice(0, limit);

export function countDefaults(rows: Row[]): ImportResult['defaults'] {
  const counts = new Map<ImportField, ImportResult['defaults'][number]>();
  for (const { defaults, values } of rows) {
    for (const field of defaults) {
      const count = counts.get(field) ?? { field, rows: 0, example: values[field] ?? '' };
      counts.set(field, count);
      count.rows++;
    }
  }
  return [...counts.values()];
}

export function reportFlawed(layout: Layout, flawed: Row[]): FlawedSheet {
  const { name, columns } = layout;
  return {
    name,
    headings: columns.map(({ heading }) => heading),
    rows: flawed
      .filter((row) => row.layout === layout)
      .map(({ line, problems }) => ({
        line: line.number,
        cells: columns.map(({ index }) => line.cells[index]?.text ?? ''),
        problems,
      })),
  };
}
