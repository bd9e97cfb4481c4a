import { eq } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Context } from '../../../platform';
import { followThreads } from '../threads/advance';
import { alerts } from './tables';

/** For a customer who is being discarded. Each alert's outages and timeline go with it. */
export async function deleteAlerts(
  context: Context,
  { dealerId, customerId }: { dealerId: string; customerId: string },
): Promise<void> {
  const { db } = context;
  const deleted = await db.delete(alerts).where(eq(alerts.customerId, customerId)).returning();
  await followThreads(context, dealerId, deleted);
  await announce(db, { topic: 'alerts', dealerId, customerId });
}
