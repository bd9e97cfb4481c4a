import { DAY_MS } from '../rules';

// Terms are calendar days such as 2026-03-01, and a site's time zone says when one ends.

export const GRACE_DAYS = 30;
export const UNDO_DAYS = 7;
export const RENEWAL_WINDOW_DAYS = 60;
/** Days before the end on which a reminder goes out, nearest first. */
export const REMINDER_DAYS = [7, 30, 60] as const;

const toDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string =>
  toDay(Date.parse(day) + days * DAY_MS);

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The day before the anniversary. A term from 29 February runs through the 28th. */
export function lastDayOfTerm(firstDay: string, years: number): string {
  const start = new Date(firstDay);
  return toDay(
    Date.UTC(start.getUTCFullYear() + years, start.getUTCMonth(), start.getUTCDate() - 1),
  );
}

/** A renewal follows on without a gap or an overlap, in grace too. After grace a term starts anew. */
export const isRenewable = (endsOn: string, today: string): boolean =>
  daysBetween(endsOn, today) <= GRACE_DAYS;
