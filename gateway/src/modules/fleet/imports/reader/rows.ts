import type { MessageValues } from '@portal/shared-contracts/i18n';
import type { ImportField, ImportOptions, ImportRow } from '@portal/shared-contracts/imports';
import type { Wording } from '../../../../platform';
import { readValue, RULES } from './cells';
import { evidentOrder } from './days';
import type { Layout } from './layout';
import type { Problem } from './problems';
import type { Line } from './sheet';

/** A line of a sheet as values of fields, and what planning finds out about it. */
export class Row {
  readonly values: Partial<Record<ImportField, string>> = {};
  readonly problems: Problem[] = [];
  readonly defaults: ImportField[] = [];
  readonly differences: ImportRow['differences'] = [];
  /** It brings in a record that isn't stored yet. */
  adds = false;

  constructor(
    readonly layout: Layout,
    readonly line: Line,
    /** Its differences are to be stored. */
    readonly updates: boolean,
  ) {}

  /** For a message on another row. */
  get place(): string {
    return this.layout.name ? `${this.line.number} (${this.layout.name})` : `${this.line.number}`;
  }

  has(...fields: ImportField[]): boolean {
    return fields.some((field) => this.values[field]);
  }

  isFlawed(field: ImportField): boolean {
    return this.problems.some((problem) => problem.field === field);
  }

  /** The field's value, unless something is wrong with it. */
  valid(field: ImportField): string | undefined {
    return this.isFlawed(field) ? undefined : this.values[field];
  }

  /** A field's first problem is its cause, so later ones aren't noted. */
  flag(wording: Wording, field: ImportField, values?: MessageValues): void {
    if (this.isFlawed(field)) return;
    this.problems.push({ wording, field, values: { value: this.values[field] ?? '', ...values } });
  }

  defaultTo(field: ImportField, value: string): void {
    this.values[field] = value;
    this.defaults.push(field);
  }
}

export function rowsOf(layout: Layout, options: ImportOptions): Row[] {
  const dates = layout.columns.find(({ field }) => field === 'warranty_until')?.cells ?? [];
  const dateOrder =
    evidentOrder(dates.map(({ text, day }) => day ?? text.trim())) ?? options.date_order;
  const kept = new Set(
    options.keep?.flatMap(({ sheet, line }) => (sheet === layout.name ? line : [])),
  );
  const { width = Infinity } = layout.header;

  return layout.body.flatMap((line) => {
    const row = new Row(layout, line, options.update === true && !kept.has(line.number));
    if (line.cells.length > width) row.problems.push({ wording: 'fleet:import.row.extra-cells' });
    for (const { index, field } of layout.columns) {
      const cell = line.cells[index];
      if (!field || !cell) continue;
      const { value, problem } = readValue(field, cell, dateOrder);
      if (value) row.values[field] = value;
      if (problem) row.flag(problem, field, { max: RULES[field].max });
    }
    // Its only values are in columns that aren't read.
    return Object.keys(row.values).length + row.problems.length === 0 ? [] : row;
  });
}
