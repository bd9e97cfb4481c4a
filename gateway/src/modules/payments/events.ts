import type { Job, Services } from '../../platform';
import type { PaymentEvent } from './provider';

type Handler<Event> = (event: Event, services: Services) => Promise<unknown>;

const handlers = new Map<PaymentEvent['type'], Handler<never>>();

/** The handler runs as a job, so it must be safe to repeat. Each type of event has one. */
export function onPaymentEvent<Type extends PaymentEvent['type']>(
  type: Type,
  handler: Handler<Extract<PaymentEvent, { type: Type }>>,
): void {
  handlers.set(type, handler);
}

/** Every provider's events reach their handlers through this job. */
export const handlePaymentEvent: Job<PaymentEvent> = {
  name: 'handle-payment-event',
  async run(event, services) {
    await handlers.get(event.type)?.(event as never, services);
  },
};
