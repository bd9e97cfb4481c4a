import type { Feature } from '../../platform';
import { handlePaymentEvent } from './events';
import { serveSandboxBilling } from './sandbox/billing-pages';
import { serveSandboxCheckout } from './sandbox/checkout-page';
import { renewSandboxSubscriptions } from './sandbox/renewals';
import { receiveStripeEvents } from './stripe/webhook';

export const paymentsFeature: Feature = {
  routes(router, services) {
    if (services.config.STRIPE_SECRET_KEY) receiveStripeEvents(router, services);
    else if (services.config.demo) {
      serveSandboxCheckout(router, services);
      serveSandboxBilling(router, services);
    }
  },
  jobs: [handlePaymentEvent],
  tasks: [renewSandboxSubscriptions],
};
