import { settleCheckout } from '../orders/settle';
import type { Job } from '../platform/jobs/jobs';
import { handleBillingEvent } from '../revenue/events';
import type { PaymentEvent } from './provider';

/** Every provider's news takes this one durable way to the domain that it concerns. */
export const handlePaymentEvent: Job<PaymentEvent> = {
  name: 'handle-payment-event',
  run(event, services) {
    switch (event.type) {
      case 'checkout.changed':
        return settleCheckout(services, event.checkoutId);
      default:
        return handleBillingEvent(event, services);
    }
  },
};
