import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { IANAZone } from 'luxon';

/** Text stays text, whatever it starts with; only a number or an amount is written as one. */
export type Cell = string | number | Date | { cents: number } | null | undefined;

/** Without it, Excel reads UTF-8 as the system's legacy encoding. */
export const BYTE_ORDER_MARK = '\uFEFF';

const READS_AS_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

const REMEMBERED_DAYS = 10_000;
/** By zone and UTC day; null for a day on which the clocks change. */
const offsets = new Map<string, number | null>();

/** Asking a zone for its offset is most of the cost of a row, so it is asked once for each day. */
function offsetMinutes(time: number, timeZone: string): number {
  const zone = IANAZone.create(timeZone);
  const start = Math.floor(time / DAY_MS) * DAY_MS;
  const key = `${timeZone} ${start}`;
  if (!offsets.has(key)) {
    if (offsets.size >= REMEMBERED_DAYS) offsets.clear();
    const offset = zone.offset(start);
    offsets.set(key, offset === zone.offset(start + DAY_MS) ? offset : null);
  }
  return offsets.get(key) ?? zone.offset(time);
}

function wallClock(date: Date, timeZone: string): string {
  const shifted = date.getTime() + offsetMinutes(date.getTime(), timeZone) * MINUTE_MS;
  return new Date(shifted).toISOString().slice(0, 19).replace('T', ' ');
}

function formatCell(cell: Cell, timeZone: string): string {
  if (cell == null) return '';
  if (typeof cell === 'number') return String(cell);
  if (cell instanceof Date) return wallClock(cell, timeZone);
  if (typeof cell === 'object') return (cell.cents / 100).toFixed(2);

  const text = READS_AS_FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: Cell[], timeZone: string): string {
  return `${cells.map((cell) => formatCell(cell, timeZone)).join(',')}\r\n`;
}
