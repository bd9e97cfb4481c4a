import type { WorkingHours } from '@portal/shared-contracts/alert-rules';
import { DateTime } from 'luxon';

function isWorkingTime(hours: WorkingHours, at: Date): boolean {
  const { weekdays, start_time: start, end_time: end, timezone } = hours;
  const local = DateTime.fromJSDate(at, { zone: timezone });
  const time = local.toFormat('HH:mm');
  const hasBegunToday = weekdays.includes(local.weekday) && time >= start;
  if (start < end) return hasBegunToday && time < end;
  // Hours that run past midnight belong to the day on which they begin.
  return hasBegunToday || (weekdays.includes(local.minus({ days: 1 }).weekday) && time < end);
}

export function coversTime(hours: WorkingHours | null, at: Date): boolean {
  return !hours || isWorkingTime(hours, at) === (hours.applies === 'inside');
}
