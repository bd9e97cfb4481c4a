import type { ImportOptions } from '@portal/shared-contracts/imports';
import { givenDay } from '@portal/shared-contracts/schema';
import { CHINESE_DAY } from './vocabulary';

export type DateOrder = NonNullable<ImportOptions['date_order']>;

export const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[T ]00:00\S*)?$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4}|\d{2})(?: 0?0:00\S*)?$/;
const DAY_THEN_NAME = /^(\d{1,2})[- ]([a-z]{3})[a-z]*\.?[- ](\d{4}|\d{2})$/i;
const NAME_THEN_DAY = /^([a-z]{3})[a-z]*\.? (\d{1,2}),? (\d{4})$/i;

function dayOf(year = '', month = '', day = ''): string | undefined {
  const number = MONTHS.indexOf(month.toLowerCase()) + 1 || month;
  const parts = [year.length === 2 ? `20${year}` : year, String(number), day];
  return givenDay.safeParse(parts.map((part) => part.padStart(2, '0')).join('-')).data;
}

/** The days that a text can mean, by the order that reads it so. */
export function readingsOf(text: string): Record<DateOrder, string | undefined> {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year)
    return { month_first: dayOf(year, first, second), day_first: dayOf(year, second, first) };

  const iso = YEAR_FIRST.exec(text) ?? CHINESE_DAY.exec(text) ?? [];
  const british = DAY_THEN_NAME.exec(text) ?? [];
  const american = NAME_THEN_DAY.exec(text) ?? [];
  const day =
    dayOf(iso[1], iso[2], iso[3]) ??
    dayOf(british[3], british[2], british[1]) ??
    dayOf(american[3], american[1], american[2]);
  return { month_first: day, day_first: day };
}

/** The only order that reads all of a column's dates, as 25/03/2027 shows. */
export function evidentOrder(texts: string[]): DateOrder | undefined {
  const readings = texts.map(readingsOf);
  const monthFirst = readings.some((each) => each.month_first && !each.day_first);
  const dayFirst = readings.some((each) => each.day_first && !each.month_first);
  if (monthFirst === dayFirst) return undefined;
  return monthFirst ? 'month_first' : 'day_first';
}
