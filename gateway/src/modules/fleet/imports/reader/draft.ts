import { randomUUID } from 'node:crypto';
import type { ImportField } from '@portal/shared-contracts/imports';
import { cleanLine } from '@portal/shared-contracts/rules';
import { comparable } from '../../devices/rules';
import type { Row } from './rows';

/** Which of a record's columns each field feeds. */
export type Feeds<Stored> = Partial<Record<ImportField, keyof Stored>>;

const IDENTIFIERS: ImportField[] = [
  'customer',
  'account_number',
  'email',
  'contact_email',
  'site',
  'serial',
];
const PHONES: ImportField[] = ['phone', 'contact_phone'];

/** Another spelling of a phone, or of what identifies a record, is no difference. */
function essence(field: ImportField, value: string): string {
  if (PHONES.includes(field)) return value.replace(/\D/g, '').replace(/^1(?=\d{10})/, '');
  return IDENTIFIERS.includes(field) ? comparable(value) : cleanLine(value);
}

/** A new or stored record, and what the file's rows say of it. */
export class Draft<Stored extends { id: string }> {
  readonly id: string;
  /** All the values of a new record, or those of a stored one that are to change. */
  readonly changes: Partial<Stored> = {};
  private readonly given = new Map<keyof Stored, { value: string; row: Row }>();

  constructor(readonly stored?: Stored) {
    this.id = stored?.id ?? randomUUID();
  }

  get isChanged(): boolean {
    return Object.keys(this.changes).length > 0;
  }

  /** As it will be after the import. */
  get<Column extends keyof Stored>(column: Column): Stored[Column] | undefined {
    return this.changes[column] ?? this.stored?.[column];
  }

  /** The first row that gave this column a value. */
  sourceOf(column: keyof Stored): Row | undefined {
    return this.given.get(column)?.row;
  }

  /** Rows may repeat a value or leave it out, but not contradict each other. */
  take(row: Row, feeds: Feeds<Stored>): void {
    if (!this.stored && this.given.size === 0) row.adds = true;
    for (const [field, column] of Object.entries(feeds) as [ImportField, keyof Stored][]) {
      const value = row.valid(field);
      if (!value) continue;
      const differsFrom = (other: string): boolean =>
        other !== value && essence(field, other) !== essence(field, value);

      const earlier = this.given.get(column);
      if (earlier && differsFrom(earlier.value))
        row.flag('fleet:import.row.contradicts', field, {
          other: earlier.value,
          line: earlier.row.place,
        });
      if (earlier) continue;
      this.given.set(column, { value, row });

      const stored = String(this.stored?.[column] ?? '');
      if (!differsFrom(stored)) continue;
      if (this.stored) row.differences.push({ field, stored, given: value });
      if (!this.stored || row.updates) Object.assign(this.changes, { [column]: value });
    }
  }
}
