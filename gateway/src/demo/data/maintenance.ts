import { and, eq, inArray } from 'drizzle-orm';
import { sites } from '../../modules/customers/tables';
import { watchedCustomers } from '../../modules/monitoring/alerts/engine/observed';
import { maintenanceWindows } from '../../modules/monitoring/maintenance/tables';
import type { Schedule } from '../../modules/monitoring/maintenance/tables';
import { MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';

const PLANS: (Omit<Schedule, 'firstDay'> & { name: string; inDays: number })[] = [
  {
    name: 'Nightly router restart',
    repeat: 'daily',
    inDays: -60,
    startTime: '01:00',
    durationMinutes: 30,
    weekdays: [],
  },
  {
    name: 'Generator test',
    repeat: 'weekly',
    inDays: -30,
    startTime: '06:30',
    durationMinutes: 60,
    weekdays: [2, 5],
  },
  {
    name: 'Rewiring the rack',
    repeat: 'once',
    inDays: 4,
    startTime: '09:00',
    durationMinutes: 240,
    weekdays: [],
  },
];

export const demoMaintenance: DemoStep = {
  name: 'maintenance',
  async run(context) {
    const { db, random, daysAgo } = context;
    const watched = await db
      .select()
      .from(sites)
      .where(
        and(
          eq(sites.dealerId, MAIN_DEALER.id),
          inArray(sites.customerId, watchedCustomers(context)),
        ),
      )
      .orderBy(sites.id);
    await db.insert(maintenanceWindows).values(
      PLANS.map(({ inDays, ...plan }) => {
        const { id: siteId, dealerId, customerId } = random.pick(watched);
        const firstDay = daysAgo(-inDays).toISOString().slice(0, 10);
        return { ...plan, id: demoId(plan.name), dealerId, customerId, siteId, firstDay };
      }),
    );
  },
};
