import type { Domain } from '../platform/services';
import { handlePaymentEvent } from './events';
import { serveSandboxCheckout } from './sandbox/checkout-page';
import { receiveStripeEvents } from './stripe/webhook';

export const paymentsDomain: Domain = {
  routes(router, services) {
    if (services.config.STRIPE_SECRET_KEY) receiveStripeEvents(router, services);
    else if (services.config.demo) serveSandboxCheckout(router, services);
  },
  jobs: [handlePaymentEvent],
};
