import { addDays } from '@portal/shared-contracts/licenses';
import { DateTime } from 'luxon';

export const todayIn = (zone: string, now: Date): string =>
  DateTime.fromJSDate(now, { zone }).toFormat('yyyy-MM-dd');

/** The first moment after the day, where the camera is. */
export const endOfDay = (day: string, zone: string): Date =>
  DateTime.fromISO(addDays(day, 1), { zone }).toJSDate();
