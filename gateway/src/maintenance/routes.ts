import type { ActivityAction } from '@portal/shared-contracts/activity';
import { MAX_RECURRING_WINDOW_MINUTES } from '@portal/shared-contracts/alerts';
import type { WindowInput } from '@portal/shared-contracts/alerts';
import { and, eq, isNull } from 'drizzle-orm';
import { recordActivity } from '../activity/record';
import { requireAccess } from '../customers/access';
import { sites } from '../customers/tables';
import { announce } from '../live/announce';
import type { DealerWork } from '../platform/http/context';
import { found, refusal } from '../platform/http/refusal';
import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { words } from '../platform/wording';
import { nextOccurrence } from './schedule';
import { maintenanceWindows } from './tables';
import type { WindowRow } from './tables';
import { windowList } from './window-list';

const WINDOWS = '/cf/v1/dealer-management/maintenance_windows';

const invalid = { status: 400, code: 'invalid_input' };
const noWeekday = refusal({
  ...invalid,
  field: 'weekdays',
  wording: words('Choose at least one day of the week.', '请至少选择一周中的一天。'),
});
const tooLongToRepeat = refusal({
  ...invalid,
  field: 'duration_minutes',
  wording: words(
    'A window that repeats can last {{hours}} hours at most.',
    '重复的维护时段最长为 {{hours}} 小时。',
  ),
});
const alreadyOver = refusal({
  ...invalid,
  field: 'first_day',
  wording: words(
    "This window is already over by the site's clock ({{zone}}).",
    '按站点时间（{{zone}}），该时段已经结束。',
  ),
});

async function toRow(work: DealerWork, input: WindowInput): Promise<Omit<WindowRow, 'id'>> {
  const site = found(
    await work.db
      .select()
      .from(sites)
      .where(and(eq(sites.id, input.site_id), isNull(sites.removedAt))),
  );
  await requireAccess(work, site.customerId, 'health');
  const { name, repeat, duration_minutes: durationMinutes } = input;
  const row = {
    dealerId: site.dealerId,
    customerId: site.customerId,
    siteId: site.id,
    name,
    repeat,
    durationMinutes,
    firstDay: input.first_day,
    startTime: input.start_time,
    weekdays: repeat === 'weekly' ? [...new Set(input.weekdays)].sort() : [],
  };
  if (repeat === 'weekly' && row.weekdays.length === 0) throw noWeekday();
  if (repeat !== 'once' && durationMinutes > MAX_RECURRING_WINDOW_MINUTES)
    throw tooLongToRepeat({ hours: MAX_RECURRING_WINDOW_MINUTES / 60 });
  if (!nextOccurrence(row, site.timezone, work.now)) throw alreadyOver({ zone: site.timezone });
  return row;
}

async function recordChange(
  work: DealerWork,
  action: ActivityAction,
  written: WindowRow[],
): Promise<{ id: string }> {
  const { id, name, dealerId, customerId } = found(written);
  await recordActivity(work, action, { id, name, customerId });
  await announce(work.db, { topic: 'alerts', dealerId, customerId });
  return { id };
}

export const maintenanceDomain: Domain = {
  routes(router) {
    handleList(router, `GET ${WINDOWS}`, windowList);

    router.handle(`POST ${WINDOWS}`, async ({ body, ...work }) => {
      const row = await toRow(work, body);
      const added = await work.db.insert(maintenanceWindows).values(row).returning();
      return recordChange(work, 'maintenance.planned', added);
    });

    router.handle(`PUT ${WINDOWS}/{id}`, async ({ params, body, ...work }) => {
      const changed = await work.db
        .update(maintenanceWindows)
        .set(await toRow(work, body))
        .where(eq(maintenanceWindows.id, params.id))
        .returning();
      return recordChange(work, 'maintenance.changed', changed);
    });

    router.handle(`DELETE ${WINDOWS}/{id}`, async ({ params, ...work }) => {
      const deleted = await work.db
        .delete(maintenanceWindows)
        .where(eq(maintenanceWindows.id, params.id))
        .returning();
      await recordChange(work, 'maintenance.deleted', deleted);
      return {};
    });
  },
};
