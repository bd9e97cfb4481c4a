import type { Language } from '@portal/shared-contracts/i18n';
import { DateTime } from 'luxon';
import type { ShownWorkOrder } from './rows';

/** By the clocks at the site, with their zone named. Empty while no visit is booked. */
export function visitTime(
  { starts_at, site }: Pick<ShownWorkOrder, 'starts_at' | 'site'>,
  language: Language,
): string {
  if (!starts_at) return '';
  const start = DateTime.fromJSDate(starts_at, { zone: site.timezone }).setLocale(language);
  return start.toLocaleString({ ...DateTime.DATETIME_MED_WITH_WEEKDAY, timeZoneName: 'short' });
}
