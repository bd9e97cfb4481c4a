import { eq } from 'drizzle-orm';
import type { Services } from '../../../platform';
import { dispatch } from '../adapters/dispatch';
import { countSms } from '../contact-methods/sms-cap';
import { pushSubscriptions } from '../contact-methods/tables';
import { failureOf } from '../delivery-failure';
import type { DeliveryFailure } from '../delivery-failure';
import { findDestination } from './destination';
import type { Target } from './targets';
import type { DeliveryRow } from './tables';
import { findThreadStart } from './thread';

type Attempt = Target & Pick<DeliveryRow, 'id' | 'dealerId' | 'threadKey' | 'message' | 'attempts'>;

async function send(services: Services, delivery: Attempt): Promise<void> {
  const { id, dealerId, kind, message } = delivery;
  const destination = await findDestination(services, delivery);
  if (kind === 'sms' && delivery.attempts === 0) await countSms(services, dealerId);
  await dispatch(services, delivery, destination, {
    ...message,
    id,
    dealerId,
    url: services.config.PUBLIC_URL + message.link.path,
    threadStartId:
      kind === 'mail' ? await findThreadStart(services.database.db, delivery) : undefined,
  });
}

/** Tries once, outside any transaction. A browser whose subscription has ended is forgotten. */
export async function attempt(
  services: Services,
  delivery: Attempt,
): Promise<DeliveryFailure | undefined> {
  const failed = await failureOf(send(services, delivery));
  if (delivery.kind === 'push' && failed?.failure.reason === 'gone')
    await services.database.db
      .delete(pushSubscriptions)
      .where(eq(pushSubscriptions.id, delivery.targetId));
  return failed;
}
