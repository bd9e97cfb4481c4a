import { MAX_IMPORT_ROWS } from '@portal/shared-contracts/rules';
import { parse } from 'csv-parse/sync';
import { decodeText } from './decode';
import { brokenQuote, tooManyRows } from './problems';
import { best, HEADER_WITHIN, isBlank, tableScore } from './table';
import type { Line } from './table';

const SEPARATORS = [',', ';', '\t', '|', '，'];
/** Leaves room for an empty line after each row. */
const MAX_LINES = 3 * MAX_IMPORT_ROWS;

const hasContent = (line: string): boolean => /[^\s,;]/.test(line) && !line.startsWith('```');

function split(text: string, delimiter: string): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let number = 1;
  function keep(record: string[]): null {
    const cells = record.map((value) => ({ text: value }));
    if (!isBlank(cells)) lines.push({ number, cells });
    number += record.join('').split('\n').length;
    return null;
  }

  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      // A tab that separates must not be trimmed away.
      trim: delimiter !== '\t',
      relax_quotes: true,
      relax_column_count: true,
      on_record: keep,
    });
    return { lines };
  } catch {
    return { lines, brokenAt: number };
  }
}

/** The separator is whichever one makes the most sense of the column names. */
export function readCsv(bytes: Buffer): Line[] {
  const all = decodeText(bytes).split(/\r*\n|\r/);
  const used = all.slice(0, all.findLastIndex(hasContent) + 1);
  if (used.length > MAX_LINES) throw tooManyRows();

  const top = used.slice(0, HEADER_WITHIN).join('\n');
  const separator = best(SEPARATORS, (each) => tableScore(split(top, each).lines));
  const { lines, brokenAt } = split(used.join('\n'), separator ?? ',');
  if (brokenAt) throw brokenQuote({ line: brokenAt });
  return lines;
}
