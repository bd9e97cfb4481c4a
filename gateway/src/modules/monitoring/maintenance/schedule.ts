import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { DateTime } from 'luxon';
import type { Schedule } from './tables';

export interface Occurrence {
  starts_at: Date;
  ends_at: Date;
  active: boolean;
}

/** From yesterday, whose window may run past midnight, to the same weekday next week. */
const DAYS_SEARCHED = 9;

function candidateDays(
  { repeat, firstDay, weekdays }: Schedule,
  zone: string,
  now: Date,
): string[] {
  if (repeat === 'once') return [firstDay];
  const from = DateTime.max(
    DateTime.fromISO(firstDay, { zone }),
    DateTime.fromJSDate(now, { zone }).minus({ days: 1 }),
  );
  return Array.from({ length: DAYS_SEARCHED }, (_, days) => from.plus({ days }))
    .filter(({ weekday }) => repeat === 'daily' || weekdays.includes(weekday))
    .map((day) => day.toFormat('yyyy-MM-dd'));
}

/** The occurrence that is under way, or else the next. Each starts by the site's wall clock. */
export function nextOccurrence(schedule: Schedule, zone: string, now: Date): Occurrence | null {
  for (const day of candidateDays(schedule, zone, now)) {
    const start = DateTime.fromISO(`${day}T${schedule.startTime}`, { zone }).toJSDate();
    const end = new Date(start.getTime() + schedule.durationMinutes * MINUTE_MS);
    if (end > now) return { starts_at: start, ends_at: end, active: start <= now };
  }
  return null;
}

/** Every occurrence that reaches into that time. */
export function occurrencesBetween(
  schedule: Schedule,
  zone: string,
  from: Date,
  to: Date,
): Occurrence[] {
  const occurrences: Occurrence[] = [];
  let next = nextOccurrence(schedule, zone, from);
  while (next && next.starts_at < to) {
    occurrences.push(next);
    next = nextOccurrence(schedule, zone, next.ends_at);
  }
  return occurrences;
}
