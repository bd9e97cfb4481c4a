import { useLanguage } from '@portal/shared-ui/core';

/** Monday is 1. */
export function useWeekdays(): { value: number; label: string }[] {
  const names = new Intl.DateTimeFormat(useLanguage(), { weekday: 'short', timeZone: 'UTC' });
  // The year 2024 began on a Monday.
  return [1, 2, 3, 4, 5, 6, 7].map((value) => ({
    value,
    label: names.format(Date.UTC(2024, 0, value)),
  }));
}
