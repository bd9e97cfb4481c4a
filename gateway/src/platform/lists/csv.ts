import { DateTime } from 'luxon';

/** Text stays text, whatever it starts with; only a number or an amount is written as one. */
export type Cell = string | number | Date | { cents: number } | null | undefined;

/** Without it, Excel reads UTF-8 as the system's legacy encoding. */
export const BYTE_ORDER_MARK = '\uFEFF';

const READS_AS_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

function formatCell(cell: Cell, timeZone: string): string {
  if (cell == null) return '';
  if (typeof cell === 'number') return String(cell);
  if (cell instanceof Date)
    return DateTime.fromJSDate(cell, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm:ss');
  if (typeof cell === 'object') return (cell.cents / 100).toFixed(2);

  const text = READS_AS_FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: Cell[], timeZone: string): string {
  return `${cells.map((cell) => formatCell(cell, timeZone)).join(',')}\r\n`;
}
