import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import type { WorkOrder } from '@portal/shared-contracts/work-orders';
import { useLanguage, usePreferences } from '@portal/shared-ui/core';

/** Such as 2026-03-01 and 09:30. The gateway reads the two together in the user's time zone. */
export function localTime(
  moment: string | number,
  timeZone: string,
): { day: string; time: string } {
  // Sweden writes dates and times the ISO way.
  const text = new Date(moment).toLocaleString('sv-SE', { timeZone });
  return { day: text.slice(0, 10), time: text.slice(11, 16) };
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const mondayOf = (day: string): string =>
  addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** Times of day, and days, as the language writes them. */
export function useClock() {
  const language = useLanguage();
  const { timeZone } = usePreferences();
  const times = (zone: string) =>
    new Intl.DateTimeFormat(language, { timeStyle: 'short', timeZone: zone });
  return {
    timeZone,
    /** Of 09:30. */
    timeOfDay: (time: string) => times('UTC').format(new Date(`2000-01-01T${time}Z`)),
    weekday: (day: string) =>
      new Date(day).toLocaleDateString(language, {
        weekday: 'short',
        month: 'short',
        day: 'numeric',
        timeZone: 'UTC',
      }),
    span: ({ starts_at, duration_minutes }: WorkOrder): string => {
      if (!starts_at) return '';
      const start = Date.parse(starts_at);
      return times(timeZone).formatRange(start, start + duration_minutes * MINUTE_MS);
    },
  };
}
