import type { Language } from '@portal/shared-contracts/i18n';
import { DateTime, Duration } from 'luxon';

export const monthName = (month: string, language: Language): string =>
  DateTime.fromISO(month).setLocale(language).toLocaleString({ month: 'long', year: 'numeric' });

export const moment = (at: Date, zone: string, language: Language): string =>
  DateTime.fromJSDate(at, { zone }).setLocale(language).toLocaleString(DateTime.DATETIME_MED);

/** In whole minutes, and at least one. */
export const lengthOf = (minutes: number, language: Language): string =>
  Duration.fromObject({ minutes: Math.max(1, Math.round(minutes)) }, { locale: language })
    .shiftTo('days', 'hours', 'minutes')
    .toHuman({ unitDisplay: 'short', listStyle: 'narrow', showZeros: false });
