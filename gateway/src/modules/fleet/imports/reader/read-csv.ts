import chardet from 'chardet';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { HEADER_WITHIN, tableScore } from './headings';
import { brokenQuote, wrongFormat } from './problems';
import { best } from './sheet';
import type { Line, Sheet } from './sheet';

const SEPARATORS = [',', ';', '\t', '|', '，'];

const hasContent = (line: string): boolean => /[^\s,;]/.test(line) && !line.startsWith('```');

function split(text: string, delimiter: string): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let number = 1;
  function keep(record: string[]): null {
    const cells: Line['cells'] = [];
    for (const [index, value] of record.entries()) if (value.trim()) cells[index] = { text: value };
    // The width tells a row with a value too many from one under an empty heading.
    if (cells.length > 0) lines.push({ number, cells, width: record.length });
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
export function readCsv(bytes: Buffer, chosen?: string): { sheets: Sheet[]; encoding: string } {
  const encoding = chosen ?? chardet.detect(bytes) ?? '';
  const text = iconv.decode(bytes, encoding);
  if (text.startsWith('%PDF') || text.includes('\0\0')) throw wrongFormat();

  const all = text.split(/\r*\n|\r/);
  const used = all.slice(0, all.findLastIndex(hasContent) + 1);
  const top = used.slice(0, HEADER_WITHIN).join('\n');
  const separator = best(SEPARATORS, (each) => {
    const { lines } = split(top, each);
    // Where no heading is known, the separator that finds several columns wins.
    return tableScore(lines) + (lines.some(({ cells }) => cells.length > 2) ? 0.5 : 0);
  });
  const { lines, brokenAt } = split(used.join('\n'), separator ?? ',');
  if (brokenAt) throw brokenQuote({ line: brokenAt });
  return { sheets: [{ name: '', hidden: false, lines }], encoding };
}
