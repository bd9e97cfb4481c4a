import { WINDOW_REPEAT_LABELS } from '@portal/shared-contracts/alerts';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { Info } from 'luxon';
import { contains, equals, everyWord, isOneOf, sortName } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, customersNamed, sites, sitesNamed } from '../../customers';
import { nextOccurrence } from './schedule';
import { maintenanceWindows as windows } from './tables';

function weekdayNames(weekdays: number[], locale: string): string {
  const names = Info.weekdays('long', { locale }).filter((_, index) =>
    weekdays.includes(index + 1),
  );
  return new Intl.ListFormat(locale).format(names);
}

export const windowList: ListOf<'GET /cf/v1/dealer-management/maintenance_windows'> = {
  table: windows,

  where: (query, { db, actor }) =>
    and(
      inArray(
        windows.siteId,
        db.select({ id: sites.id }).from(sites).where(isNull(sites.removedAt)),
      ),
      equals(windows.customerId, query.customerId),
      equals(windows.siteId, query.siteId),
      everyWord(query.q, (word) =>
        or(
          contains(word, windows.name),
          inArray(windows.siteId, sitesNamed(word, actor)),
          inArray(windows.customerId, customersNamed(word, actor)),
        ),
      ),
    ),

  sorts: () => ({ name: sortName(windows), first_day: windows.firstDay }),

  async load(ids, { db, now }) {
    const rows = await db
      .select({
        window: windows,
        customer: { id: customers.id, name: customers.name },
        site: { id: sites.id, name: sites.name, timezone: sites.timezone },
      })
      .from(windows)
      .innerJoin(customers, eq(customers.id, windows.customerId))
      .innerJoin(sites, eq(sites.id, windows.siteId))
      .where(isOneOf(windows.id, ids));
    return rows.map(({ window, customer, site }) => ({
      ...window,
      first_day: window.firstDay,
      start_time: window.startTime,
      duration_minutes: window.durationMinutes,
      customer,
      site,
      next: nextOccurrence(window, site.timezone, now),
    }));
  },

  csv: [
    ['monitoring:column.name', (row) => row.name],
    ['monitoring:column.customer', (row) => row.customer.name],
    ['monitoring:column.site', (row) => row.site.name],
    ['monitoring:column.repeats', (row, language) => WINDOW_REPEAT_LABELS[row.repeat][language]],
    ['monitoring:column.start', (row) => `${row.start_time} ${row.site.timezone}`],
    ['monitoring:column.minutes', (row) => row.duration_minutes],
    ['monitoring:column.next', (row) => row.next?.starts_at],
    ['monitoring:column.next-end', (row) => row.next?.ends_at],
    ['monitoring:column.first-day', (row) => row.first_day],
    ['monitoring:column.weekdays', (row, language) => weekdayNames(row.weekdays ?? [], language)],
  ],
};
