import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, sql } from 'drizzle-orm';
import type { Column, SQL, Table } from 'drizzle-orm';
import { batchedByDealer } from '../../../../platform';
import type { Context } from '../../../../platform';
import { dealers } from '../../../identity';
import { alerts, healthReviews } from '../tables';
import { publishAlerts } from '../webhooks';
import { escalateUnread, isDueToEscalate, isDueToWake, wakeSnoozed } from './deadlines';
import { followAlerts } from './follow';
import { trackMonitoringGaps } from './gaps';
import { handOver } from './hand-over';
import { lockForEngine } from './lock';
import { findFaults, reviewOpenAlerts } from './observed';
import { openAlerts } from './open';
import {
  isReportedByAny,
  isReviewDue,
  reviewDevicesOf,
  reviewLater,
  takeCustomerReviews,
  takeReporters,
} from './reviews';
import type { EngineContext } from './reviews';

const dealerHas = (table: Table & { dealerId: Column }, condition: SQL | undefined): SQL =>
  sql`exists (select from ${table} where ${and(eq(table.dealerId, dealers.id), condition)})`;

async function dealersWithWork(context: Context, dealerId?: string): Promise<string[]> {
  const hasWork = sql`(${dealerHas(healthReviews, isReviewDue(context.now))}
    or ${dealerHas(alerts, isDueToWake(context))} or ${dealerHas(alerts, isDueToEscalate(context))})`;
  const found = await context.db
    .select({ id: dealers.id })
    .from(dealers)
    .where(and(dealerId ? eq(dealers.id, dealerId) : undefined, hasWork));
  return found.map(({ id }) => id);
}

async function reviewDevices(context: EngineContext): Promise<void> {
  const reporterIds = await takeReporters(context);
  if (reporterIds.length === 0) return;
  const inBatch = isReportedByAny(reporterIds);

  const reviews = await reviewOpenAlerts(context, inBatch);
  const { resolved, withdrawn, recovering } = await followAlerts(context, reviews);
  const known = new Set(reviews.map(({ alert }) => `${alert.deviceId} ${alert.type}`));
  const faults = await findFaults(context, inBatch);
  const { opened, waiting } = await openAlerts(
    context,
    faults.filter(({ device, type }) => !known.has(`${device.id} ${type}`)),
  );

  await reviewLater(context, [...recovering, ...waiting]);
  await handOver(context, { opened, resolved, withdrawn });
  await publishAlerts(context, 'alert.opened', opened);
}

/**
 * Brings alerts into line with what the devices last reported. A batch's reviews, alerts and
 * notifications commit together, so a restart or a second replica repeats nothing.
 */
export const { task: checkHealth, job: checkDealerHealth } = batchedByDealer({
  name: 'check-health',
  everyMs: 5 * SECOND_MS,
  isUrgent: true,
  dealersWithWork,
  async runBatch(context) {
    await lockForEngine(context.db, context.dealerId);
    if (await takeCustomerReviews(context))
      await reviewDevicesOf(context.db, await trackMonitoringGaps(context));
    await reviewDevices(context);
    await wakeSnoozed(context);
    await escalateUnread(context);
  },
});
