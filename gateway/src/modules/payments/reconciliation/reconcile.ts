import { DAY_MS, HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { Registry } from '../../../platform';
import type { Config, Db, Job, Services, Task } from '../../../platform';
import { chooseProvider, paymentMode } from '../choose-provider';
import type { PaymentProvider } from '../provider';
import { reconciliation } from './tables';

const CHECK_EVERY_MS = 5 * MINUTE_MS;
const DUE_AFTER_MS = HOUR_MS - 2 * CHECK_EVERY_MS;
/** How far before the last run each looks. Disputes are decided, and invoices paid, months late. */
const LOOK_BACK_MS = { hourly: 3 * DAY_MS, daily: 120 * DAY_MS };

export interface Run {
  provider: PaymentProvider;
  since: Date;
  /** Once a day, a run also reads every account and subscription. */
  isDeep: boolean;
}

export type Reconciler = (services: Services, run: Run) => Promise<void>;

/** Each module that keeps books makes them agree with the provider's. */
export const reconcilers = new Registry<Reconciler>();

type LastRun = typeof reconciliation.$inferSelect | undefined;

/** A run in the other mode says nothing about this one. */
export async function lastRun(db: Db, config: Config): Promise<LastRun> {
  const [last] = await db.select().from(reconciliation);
  return last?.mode === paymentMode(config) ? last : undefined;
}

/** The first run reads everything. */
function startOf(last: LastRun, isDeep: boolean): number {
  if (!last) return 0;
  return isDeep
    ? last.deepCheckedAt.getTime() - LOOK_BACK_MS.daily
    : last.checkedAt.getTime() - LOOK_BACK_MS.hourly;
}

export const reconcile: Job<{ isRequested?: true; since?: string }> = {
  name: 'reconcile-payments',
  // The task queues it again anyway.
  retry: { limit: 2, firstDelaySeconds: 60 },
  async run({ isRequested, since: requestedDay }, services) {
    const { db } = services.database;
    const now = services.clock();
    const last = await lastRun(db, services.config);
    const age = (moment?: Date): number => now.getTime() - (moment?.getTime() ?? 0);
    if (!isRequested && age(last?.checkedAt) < DUE_AFTER_MS) return;

    const isDeep = isRequested ?? age(last?.deepCheckedAt) >= DAY_MS;
    const deepCheckedAt = isDeep || !last ? now : last.deepCheckedAt;
    const requested = requestedDay ? Math.max(Date.parse(requestedDay), 0) : Infinity;
    const since = new Date(Math.min(startOf(last, isDeep), requested));
    const provider = await chooseProvider(services);
    for (const reconciler of reconcilers.all())
      await reconciler(services, { provider, since, isDeep });

    const done = { mode: paymentMode(services.config), checkedAt: now, deepCheckedAt };
    await db
      .insert(reconciliation)
      .values(done)
      .onConflictDoUpdate({ target: reconciliation.isOnly, set: done });
  },
};

export const reconcileHourly: Task = {
  name: 'reconcile-hourly',
  everyMs: CHECK_EVERY_MS,
  async run({ config, jobs, database }) {
    if (paymentMode(config) !== 'off')
      await jobs.enqueue(database.db, reconcile, {}, { singletonKey: 'hourly' });
  },
};
