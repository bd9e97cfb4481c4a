import type { Language } from '@portal/shared-contracts/i18n';

const MONTHS_OFFERED = 24;

/** Such as 2026-03: the present month in that time zone, then those before it. */
export function recentMonths(timeZone: string, now: Date): string[] {
  const part = (options: Intl.DateTimeFormatOptions): number =>
    Number(now.toLocaleDateString('en-US', { ...options, timeZone }));
  const [year, month] = [part({ year: 'numeric' }), part({ month: 'numeric' })];
  return Array.from({ length: MONTHS_OFFERED }, (_, ago) =>
    new Date(Date.UTC(year, month - 1 - ago)).toISOString().slice(0, 7),
  );
}

export const monthName = (month: string, language: Language): string =>
  new Date(month).toLocaleDateString(language, { year: 'numeric', month: 'long', timeZone: 'UTC' });
