// What a person typed is read as they meant it, or not at all. Nothing is rounded or moved into range.
// The wording is here and not among the shared messages, which the sign-in page loads.
import { words } from '../i18n';
import type { Localized } from '../i18n';

export interface NumberFormat {
  /** The most digits after the decimal point. Without it, any number of them. */
  decimals?: number;
  min?: number;
  max?: number;
  /** A sign such as `$` that may be typed along with the number. */
  unit?: string;
}

export interface DayLimits {
  min?: string;
  max?: string;
}

/** A Chinese keyboard types full-width digits and signs, and `。` for a point. */
const toHalfWidth = (text: string): string =>
  text.replace(/[！-～]/g, (character) => character.normalize('NFKC')).replaceAll('。', '.');

const GROUPED_THOUSANDS = /^[+-]?[1-9]\d{0,2}([,\s]\d{3})+(\.\d*)?$/;
const DECIMAL_COMMA = /^[+-]?\d*,\d{1,2}$/;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

function withoutUnit(text: string, unit: string | undefined): string {
  if (unit && text.startsWith(unit)) return text.slice(unit.length).trim();
  if (unit && text.endsWith(unit)) return text.slice(0, -unit.length).trim();
  return text;
}

/** A comma before three digits groups thousands (`1,500`), and before fewer is a point (`1,50`). */
export function readNumber(typed: string, format: NumberFormat = {}): number | undefined {
  const { decimals = Infinity, unit } = format;
  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = format;
  let text = withoutUnit(toHalfWidth(typed).trim(), unit);
  if (GROUPED_THOUSANDS.test(text)) text = text.replace(/[,\s]/g, '');
  if (DECIMAL_COMMA.test(text)) text = text.replace(',', '.');
  if (!PLAIN_NUMBER.test(text)) return undefined;

  // Zeros count too, since `1.000` is a thousand to some people.
  const [, fraction = ''] = text.split('.');
  const number = Number(text);
  return fraction.length <= decimals && number >= min && number <= max ? number : undefined;
}

function describeRange(min: number | undefined, max: number | undefined): Localized {
  const [from, to] = [min, max].map((limit) => limit?.toLocaleString('en-US'));
  if (from && to) return words(` from ${from} to ${to}`, ` ${from} 至 ${to} 之间的`);
  if (from) return words(` of at least ${from}`, `不小于 ${from} 的`);
  if (to) return words(` of at most ${to}`, `不大于 ${to} 的`);
  return words('', '');
}

/** What to tell someone whose text `readNumber` refused. */
export function numberFormatHint({ decimals, min, max }: NumberFormat): Localized {
  const { 'en-US': range, 'zh-CN': rangeZh } = describeRange(min, max);
  if (decimals === 0) return words(`Enter a whole number${range}`, `请输入${rangeZh}整数`);
  if (decimals === undefined) return words(`Enter a number${range}`, `请输入${rangeZh}数字`);
  return words(
    `Enter a number${range}, with at most ${decimals} decimal places`,
    `请输入${rangeZh}数字，最多 ${decimals} 位小数`,
  );
}

const SEPARATED_DAY = /^(\d{4})\s*[-/.年\s]\s*(\d{1,2})\s*[-/.月\s]\s*(\d{1,2})\s*[日号]?$/;
const COMPACT_DAY = /^(\d{4})(\d{2})(\d{2})$/;

/** Gives a day such as 2027-03-04. The year must come first: `03/04/2027` is March or April. */
export function readDay(typed: string, { min, max }: DayLimits = {}): string | undefined {
  const text = toHalfWidth(typed).trim();
  const parts = (SEPARATED_DAY.exec(text) ?? COMPACT_DAY.exec(text))?.slice(1);
  const day = parts?.map((part) => part.padStart(2, '0')).join('-');
  if (!day || (min && day < min) || (max && day > max)) return undefined;

  // A day that doesn't exist, such as February 30, comes back as another or as none.
  const date = new Date(day);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(day) ? day : undefined;
}

/** What to tell someone whose text `readDay` refused. */
export function dayFormatHint(typed: string, { min, max }: DayLimits): Localized {
  const day = readDay(typed);
  if (day && min && day < min)
    return words(`Enter ${min} or a later day`, `请输入 ${min} 或之后的日期`);
  if (day && max && day > max)
    return words(`Enter ${max} or an earlier day`, `请输入 ${max} 或之前的日期`);
  return words(
    'Enter a valid date as year-month-day, such as 2027-03-24',
    '请按“年-月-日”输入有效日期，例如 2027-03-24',
  );
}
