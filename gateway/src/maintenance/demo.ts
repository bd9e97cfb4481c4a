import { and, eq, inArray } from 'drizzle-orm';
import { watchedCustomers } from '../alerts/engine/observed';
import { sites } from '../customers/tables';
import { MAIN_DEALER } from '../demo/accounts';
import { demoId } from '../demo/random';
import type { DemoStep } from '../demo/step';
import { maintenanceWindows } from './tables';
import type { Schedule } from './schedule';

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
  async run(work) {
    const { db, random, daysAgo } = work;
    const watched = await db
      .select()
      .from(sites)
      .where(
        and(eq(sites.dealerId, MAIN_DEALER.id), inArray(sites.customerId, watchedCustomers(work))),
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
