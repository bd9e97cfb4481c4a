import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@portal/shared-contracts/rules';
import { refusal } from '../../../platform';
import type { Wording } from '../../../platform';

const LIMITS = {
  megabytes: MAX_IMPORT_BYTES / 2 ** 20,
  rows: MAX_IMPORT_ROWS.toLocaleString('en-US'),
};

const unreadable = (code: string, wording: Wording, status = 400) =>
  refusal({ status, code, field: 'file', wording }, LIMITS);

export const fileTooLarge = unreadable('too_large', 'fleet:import.file-too-large', 413);
export const tooManyRows = unreadable('too_many_rows', 'fleet:import.too-many-rows');
export const workbookTooLarge = unreadable('too_large', 'fleet:import.workbook-too-large');
export const emptyFile = unreadable('empty_file', 'fleet:import.empty-file');
export const noRows = unreadable('no_rows', 'fleet:import.no-rows');
export const wrongFormat = unreadable('wrong_format', 'fleet:import.wrong-format');
export const unknownEncoding = unreadable('unknown_encoding', 'fleet:import.unknown-encoding');
export const brokenQuote = unreadable('broken_quote', 'fleet:import.broken-quote');
export const missingColumns = unreadable('missing_columns', 'fleet:import.missing-columns');
export const repeatedColumn = unreadable('repeated_column', 'fleet:import.repeated-column');
export const severalSheets = unreadable('several_sheets', 'fleet:import.several-sheets');
export const rowsHaveErrors = unreadable('rows_have_errors', 'fleet:import.rows-have-errors');
