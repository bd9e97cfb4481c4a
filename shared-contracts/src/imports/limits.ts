import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS, MINUTE_MS } from '../rules';
import type { ImportTarget } from './fields';

export interface ImportLimits {
  bytes: number;
  rows: number;
  /** What reading one file may take. */
  seconds: number;
  memoryMb: number;
}

export const IMPORT_LIMITS: Record<ImportTarget, ImportLimits> = {
  customer: { bytes: MAX_IMPORT_BYTES, rows: MAX_IMPORT_ROWS, seconds: 20, memoryMb: 512 },
  book: { bytes: 20 * 2 ** 20, rows: 50_000, seconds: 60, memoryMb: 1536 },
};

/** A move keeps history and follows alerts, one device at a time. */
export const MAX_IMPORT_MOVES = 500;

/** How long a client waits for an import's reply. */
export const IMPORT_TIMEOUT_MS = 5 * MINUTE_MS;

/** For a text file whose encoding was detected wrongly. */
export const TEXT_ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'GB18030',
  'Big5',
  'Shift_JIS',
  'windows-1250',
  'windows-1251',
  'windows-1252',
] as const;
