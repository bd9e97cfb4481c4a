import { useLanguage } from '@portal/shared-ui/core';

/** Names a month such as 2026-03, which no time zone shifts. */
export function useMonthName(): (month: string, length?: 'long' | 'short') => string {
  const language = useLanguage();
  return (month, length = 'long') =>
    new Date(month).toLocaleDateString(language, {
      timeZone: 'UTC',
      month: length,
      year: length === 'long' ? 'numeric' : undefined,
    });
}
