import type { DealerContext } from '../../../platform';
import { findDeliveries } from '../../integrations';

/** What was sent under these references, newest first. */
export async function deliveriesOf({ db, actor }: DealerContext, references: (string | null)[]) {
  const deliveries = [];
  for (const reference of new Set(references))
    if (reference) deliveries.push(...(await findDeliveries(db, reference)));

  return deliveries
    .sort((a, b) => a.at.getTime() - b.at.getTime())
    .reverse()
    .map(({ recipientName, failure, ...delivery }) => ({
      ...delivery,
      recipient: recipientName,
      // A receiver's own words can hold an address or a number, which only admins may see.
      failure: failure && (actor.role === 'dealer_admin' ? failure : { ...failure, detail: '' }),
    }));
}
