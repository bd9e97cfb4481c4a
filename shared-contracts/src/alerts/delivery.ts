import { z } from 'zod';
import { DELIVERY_KINDS, DELIVERY_STATES } from '../integrations';
import { failure } from '../integrations/fields';
import { id, timestamp } from '../schema';

const delivery = z.object({
  id,
  at: timestamp.describe('The last attempt or, before the first, when it was queued'),
  action: z.enum(['trigger', 'update', 'acknowledge', 'resolve']),
  kind: z.enum(DELIVERY_KINDS),
  recipient: z.string().describe("A person's or a channel's name"),
  state: z.enum(DELIVERY_STATES),
  attempts: z.int(),
  failure: failure.nullable().describe('A pending delivery that has one will be tried again'),
});
export type AlertDelivery = z.output<typeof delivery>;

export const deliveries = z.array(delivery).describe('The messages about it, newest first');
