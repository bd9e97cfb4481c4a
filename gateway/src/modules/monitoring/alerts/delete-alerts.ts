import { eq } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Context } from '../../../platform';
import { alerts } from './tables';

/** For a customer who is being discarded. Each alert's outages and timeline go with it. */
export async function deleteAlerts(
  { db }: Context,
  { dealerId, customerId }: { dealerId: string; customerId: string },
): Promise<void> {
  await db.delete(alerts).where(eq(alerts.customerId, customerId));
  await announce(db, { topic: 'alerts', dealerId, customerId });
}
