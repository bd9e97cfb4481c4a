import type { Language } from '@portal/shared-contracts/i18n';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { usePreferences } from '../host-context';
import { useLanguage } from './use-text';

type Moment = string | number | Date;

export interface Format {
  number: (value: number) => string;
  money: (cents: number) => string;
  /** 0.3 gives 30%. */
  percent: (fraction: number) => string;
  /** A calendar day such as 2026-03-01, which no time zone shifts. */
  day: (day: string) => string;
  date: (moment: Moment) => string;
  dateTime: (moment: Moment) => string;
  /** The time of day somewhere else, with that zone's name. */
  timeIn: (moment: Moment, timeZone: string) => string;
  /** In its two largest units: 2 hr 5 min. */
  duration: (milliseconds: number) => string;
}

const UNITS = [
  ['day', DAY_MS],
  ['hour', HOUR_MS],
  ['minute', MINUTE_MS],
  ['second', SECOND_MS],
] as const;

function formatDuration(language: Language, milliseconds: number): string {
  const inUnit = (unit: string, amount: number): string =>
    amount.toLocaleString(language, { style: 'unit', unit });
  const amounts = UNITS.map(([unit, size], index) => ({
    unit,
    amount: Math.floor((milliseconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size),
  }));
  const largest = amounts.findIndex(({ amount }) => amount > 0);
  if (largest < 0) return inUnit('second', 0);
  return amounts
    .slice(largest, largest + 2)
    .filter(({ amount }) => amount > 0)
    .map(({ unit, amount }) => inUnit(unit, amount))
    .join(' ');
}

/** An `Intl` formatter takes far longer to make than to use, and every cell of a list wants one. */
function cached<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

function createFormat(language: Language, timeZone: string): Format {
  const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options);
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(language, { timeZone, ...options });
    return (moment: Moment) => format.format(new Date(moment));
  };
  const plain = numbers({});
  const dollars = numbers({ style: 'currency', currency: 'USD' });
  const percent = numbers({ style: 'percent', maximumFractionDigits: 2 });
  const timesIn = cached((zone) =>
    dates({ hour: 'numeric', minute: '2-digit', timeZoneName: 'short', timeZone: zone }),
  );

  return {
    number: (value) => plain.format(value),
    money: (cents) => dollars.format(cents / 100),
    percent: (fraction) => percent.format(fraction),
    day: dates({ dateStyle: 'medium', timeZone: 'UTC' }),
    date: dates({ dateStyle: 'medium' }),
    dateTime: dates({ dateStyle: 'medium', timeStyle: 'short' }),
    timeIn: (moment, zone) => timesIn(zone)(moment),
    duration: (milliseconds) => formatDuration(language, milliseconds),
  };
}

const formatsOf = cached((language) => cached((zone) => createFormat(language as Language, zone)));

/** Numbers and times in the language on screen and the profile's time zone. */
export function useFormat(): Format {
  return formatsOf(useLanguage())(usePreferences().timeZone);
}
