import type { PagerDutyRegion } from '@portal/shared-contracts/integrations';
import type { Services } from '../../../platform';
import type { Message } from '../messages/message';

export interface Outgoing extends Message {
  /** The same on every attempt. */
  id: string;
  dealerId: string;
  /** The link, in full. */
  url: string;
  /** The id of the first message that this recipient got in the thread. */
  threadStartId?: string;
}

export interface Destination {
  /** An email address, a phone number, a URL or a key. */
  address: string;
  region?: PagerDutyRegion;
  /** What a push is encrypted for. */
  keys?: { p256dh: string; auth: string };
}

/** Makes one attempt, and throws a `DeliveryFailure` unless the service took the message. */
export type Adapter = (services: Services, to: Destination, message: Outgoing) => Promise<void>;
