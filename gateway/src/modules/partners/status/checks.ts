import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { COMPONENTS } from '@portal/shared-contracts/status';
import type { Component, Condition } from '@portal/shared-contracts/status';
import { sql } from 'drizzle-orm';
import { outbox, smtpTransport, tryFileStore } from '../../../platform';
import type { Services } from '../../../platform';

const SLOW_MS = 2 * SECOND_MS;
const PATIENCE_MS = 5 * SECOND_MS;
const JOB_OVERDUE_MS = 2 * MINUTE_MS;

/** Each one throws for an outage, and may name a lesser trouble. */
const CHECKS: Record<Component, (services: Services) => Promise<Condition | void>> = {
  // A turn of the event loop, which is slow to come in an overloaded process.
  gateway: () => sleep(0),

  async database({ database }) {
    await database.db.execute(sql`select 1`);
  },

  async jobs({ database, clock }) {
    const overdue = new Date(clock().getTime() - JOB_OVERDUE_MS).toISOString();
    const { rows } = await database.db.execute(
      sql`select 1 from pgboss.job where state < 'active' and start_after < ${overdue} limit 1`,
    );
    return rows.length > 0 ? 'degraded' : 'operational';
  },

  async mail({ config, database }) {
    if (config.SMTP_URL) await smtpTransport(config.SMTP_URL).verify();
    else await database.db.select({ id: outbox.id }).from(outbox).limit(1);
  },

  files: ({ config }) => tryFileStore(config),
};

async function measure(component: Component, services: Services): Promise<Condition> {
  const started = performance.now();
  const giveUp = sleep(PATIENCE_MS, 'outage' as const, { ref: false });
  try {
    const condition = (await Promise.race([CHECKS[component](services), giveUp])) ?? 'operational';
    const isSlow = performance.now() - started > SLOW_MS;
    return condition === 'operational' && isSlow ? 'degraded' : condition;
  } catch (err) {
    services.log.warn({ err, component }, 'a status check failed');
    return 'outage';
  }
}

export type Measurements = { id: Component; condition: Condition }[];

export const measureAll = (services: Services): Promise<Measurements> =>
  Promise.all(COMPONENTS.map(async (id) => ({ id, condition: await measure(id, services) })));
