import type { ActivityAction } from '@portal/shared-contracts/activity';
import { MAX_RECURRING_WINDOW_MINUTES } from '@portal/shared-contracts/alerts';
import type { WindowInput } from '@portal/shared-contracts/alerts';
import { and, eq, isNull } from 'drizzle-orm';
import { announce, found, handleList, recordActivity, refusal } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { requireAccess, sites } from '../../customers';
import { archiveSchedule } from './history';
import { nextOccurrence } from './schedule';
import { maintenanceWindows } from './tables';
import type { WindowRow } from './tables';
import { windowList } from './window-list';

const WINDOWS = '/cf/v1/dealer-management/maintenance_windows';

const invalid = { status: 400, code: 'invalid_input' };
const noWeekday = refusal({
  ...invalid,
  field: 'weekdays',
  wording: 'monitoring:maintenance.no-weekday',
});
const tooLongToRepeat = refusal({
  ...invalid,
  field: 'duration_minutes',
  wording: 'monitoring:maintenance.too-long-to-repeat',
});
const alreadyOver = refusal({
  ...invalid,
  field: 'first_day',
  wording: 'monitoring:maintenance.already-over',
});

async function toRow(context: DealerContext, input: WindowInput): Promise<Omit<WindowRow, 'id'>> {
  const site = found(
    await context.db
      .select()
      .from(sites)
      .where(and(eq(sites.id, input.site_id), isNull(sites.removedAt))),
  );
  await requireAccess(context, site.customerId, 'health');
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
    plannedAt: context.now,
  };
  if (repeat === 'weekly' && row.weekdays.length === 0) throw noWeekday();
  if (repeat !== 'once' && durationMinutes > MAX_RECURRING_WINDOW_MINUTES)
    throw tooLongToRepeat({ hours: MAX_RECURRING_WINDOW_MINUTES / 60 });
  if (!nextOccurrence(row, site.timezone, context.now)) throw alreadyOver({ zone: site.timezone });
  return row;
}

async function recordChange(
  context: DealerContext,
  action: ActivityAction,
  written: WindowRow[],
): Promise<{ id: string }> {
  const { id, name, dealerId, customerId } = found(written);
  await recordActivity(context, action, { id, name, customerId });
  await announce(context.db, { topic: 'alerts', dealerId, customerId });
  return { id };
}

export const maintenanceFeature: Feature = {
  routes(router) {
    handleList(router, `GET ${WINDOWS}`, windowList);

    router.handle(`POST ${WINDOWS}`, async ({ body, ...context }) => {
      const row = await toRow(context, body);
      const added = await context.db.insert(maintenanceWindows).values(row).returning();
      return recordChange(context, 'maintenance.planned', added);
    });

    router.handle(`PUT ${WINDOWS}/{id}`, async ({ params, body, ...context }) => {
      const row = await toRow(context, body);
      await archiveSchedule(context, params.id);
      const changed = await context.db
        .update(maintenanceWindows)
        .set(row)
        .where(eq(maintenanceWindows.id, params.id))
        .returning();
      return recordChange(context, 'maintenance.changed', changed);
    });

    router.handle(`DELETE ${WINDOWS}/{id}`, async ({ params, ...context }) => {
      await archiveSchedule(context, params.id);
      const deleted = await context.db
        .delete(maintenanceWindows)
        .where(eq(maintenanceWindows.id, params.id))
        .returning();
      await recordChange(context, 'maintenance.deleted', deleted);
      return {};
    });
  },
};
