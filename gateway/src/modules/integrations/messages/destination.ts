import { and, eq } from 'drizzle-orm';
import type { Services } from '../../../platform';
import { users } from '../../identity';
import type { Destination } from '../adapters/adapter';
import { channels } from '../channels/tables';
import { pushSubscriptions, smsNumbers } from '../contact-methods/tables';
import { DeliveryFailure } from '../delivery-failure';
import { readSecret } from '../read-secret';
import type { DeliveryRow } from './tables';

function present<Row>([row]: Row[]): Row {
  if (row === undefined) throw new DeliveryFailure('removed');
  return row;
}

/** Read at each attempt, so that a corrected address helps a message that is being retried. */
export async function findDestination(
  { config, database: { db } }: Services,
  { kind, targetId, userId }: Pick<DeliveryRow, 'kind' | 'targetId' | 'userId'>,
): Promise<Destination> {
  if (!userId) {
    const channel = present(await db.select().from(channels).where(eq(channels.id, targetId)));
    const { address } = await readSecret<Destination>(config, channel.sealedDestination);
    return { address, region: channel.region };
  }

  const user = present(
    await db
      .select({ email: users.email, number: smsNumbers.number })
      .from(users)
      .leftJoin(smsNumbers, eq(smsNumbers.userId, users.id))
      .where(and(eq(users.id, userId), eq(users.status, 'active'))),
  );
  if (kind === 'mail') return { address: user.email };
  if (kind === 'sms') {
    if (!user.number) throw new DeliveryFailure('removed');
    return { address: user.number };
  }
  const { sealedSubscription } = present(
    await db
      .select()
      .from(pushSubscriptions)
      .where(and(eq(pushSubscriptions.id, targetId), eq(pushSubscriptions.userId, userId))),
  );
  return readSecret<Destination>(config, sealedSubscription);
}
