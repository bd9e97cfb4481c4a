import type { Grant } from '@portal/shared-contracts/session';
import { eq } from 'drizzle-orm';
import { only, recordActivity } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { openTemporarySession } from '../../identity';
import { customers } from '../tables';
import { requireAccess } from './levels';

/** A child of the dealer's own session. It outlasts neither that session nor the access. */
export async function enterCustomer(
  context: DealerContext,
  customerId: string,
): Promise<Grant & { secret: string }> {
  const { db } = context;
  await requireAccess(context, customerId, 'full');
  const { name, accessExpiresAt } = only(
    await db.select().from(customers).where(eq(customers.id, customerId)),
  );
  await recordActivity(context, 'access.entered', { id: customerId, name, customerId });

  return openTemporarySession(context, customerId, accessExpiresAt);
}
