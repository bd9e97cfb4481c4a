import { WINDOW_REPEAT_LABELS } from '@portal/shared-contracts/alerts';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { contains, equals, words } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, sites } from '../../customers';
import { nextOccurrence } from './schedule';
import { maintenanceWindows as windows } from './tables';

export const windowList: ListOf<'GET /cf/v1/dealer-management/maintenance_windows'> = {
  table: windows,

  where: (query, { db }) =>
    and(
      inArray(
        windows.siteId,
        db.select({ id: sites.id }).from(sites).where(isNull(sites.removedAt)),
      ),
      equals(windows.customerId, query.customerId),
      equals(windows.siteId, query.siteId),
      contains(query.q, windows.name),
    ),

  sorts: () => ({ name: sql`lower(${windows.name})`, first_day: windows.firstDay }),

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
      .where(inArray(windows.id, ids));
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
    [words('Name', '名称'), (row) => row.name],
    [words('Customer', '客户'), (row) => row.customer.name],
    [words('Site', '站点'), (row) => row.site.name],
    [words('Repeats', '重复'), (row, language) => WINDOW_REPEAT_LABELS[row.repeat][language]],
    [words('Start', '开始时间'), (row) => `${row.start_time} ${row.site.timezone}`],
    [words('Minutes', '时长（分钟）'), (row) => row.duration_minutes],
    [words('Next ({{timeZone}})', '下一次（{{timeZone}}）'), (row) => row.next?.starts_at],
  ],
};
