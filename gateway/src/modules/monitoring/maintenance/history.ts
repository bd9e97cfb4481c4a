import { and, eq, gt } from 'drizzle-orm';
import { found } from '../../../platform';
import type { Context } from '../../../platform';
import { sites } from '../../customers';
import { within } from '../uptime/spans';
import type { Span } from '../uptime/spans';
import { occurrencesBetween } from './schedule';
import { maintenanceWindows as windows, pastMaintenanceSchedules as past } from './tables';

type Reading = Pick<Context, 'db' | 'now'>;

const selectSchedules = ({ db }: Reading) =>
  db
    .select({
      dealerId: windows.dealerId,
      customerId: windows.customerId,
      siteId: windows.siteId,
      schedule: {
        repeat: windows.repeat,
        firstDay: windows.firstDay,
        startTime: windows.startTime,
        durationMinutes: windows.durationMinutes,
        weekdays: windows.weekdays,
      },
      timezone: sites.timezone,
      plannedAt: windows.plannedAt,
    })
    .from(windows)
    .innerJoin(sites, eq(sites.id, windows.siteId));

/** Call this before changing or deleting a window, so that past uptime stays as it is. */
export async function archiveSchedule(context: Reading, windowId: string): Promise<void> {
  const schedule = found(
    await selectSchedules(context).where(eq(windows.id, windowId)).for('update', { of: windows }),
  );
  await context.db.insert(past).values({ ...schedule, endedAt: context.now });
}

/** The times in the period at which each of a customer's sites was in a window. */
export async function readMaintenance(
  context: Reading,
  customerId: string,
  [from, to]: Span,
): Promise<{ siteId: string; span: Span }[]> {
  const { db, now } = context;
  const present = await selectSchedules(context).where(eq(windows.customerId, customerId));
  const archived = await db
    .select()
    .from(past)
    .where(and(eq(past.customerId, customerId), gt(past.endedAt, new Date(from))));

  return [...archived, ...present.map((each) => ({ ...each, endedAt: now }))].flatMap(
    ({ siteId, schedule, timezone, plannedAt, endedAt }) => {
      const spans = occurrencesBetween(schedule, timezone, new Date(from), new Date(to)).map(
        ({ starts_at, ends_at }): Span => [starts_at.getTime(), ends_at.getTime()],
      );
      const inForce: Span = [plannedAt?.getTime() ?? -Infinity, endedAt.getTime()];
      return within(spans, inForce).map((span) => ({ siteId, span }));
    },
  );
}
