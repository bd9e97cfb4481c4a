import { examinations, reportOf } from '../../platform';
import type { Feature } from '../../platform';
import { handlePaymentEvent } from './events';
import { reconcile, reconcileHourly } from './reconciliation/reconcile';
import { handleReconciliation, measureReconciliation } from './reconciliation/routes';
import { serveSandboxBilling } from './sandbox/billing-pages';
import { serveSandboxCheckout } from './sandbox/checkout-page';
import { renewSandboxSubscriptions } from './sandbox/renewals';
import { checkStripe } from './stripe/check';
import { receiveStripeEvents } from './stripe/webhook';

export const paymentsFeature: Feature = {
  register() {
    measureReconciliation();
    // The demo's sandbox has no settings.
    examinations.add(({ config }) =>
      config.demo && !config.STRIPE_SECRET_KEY ? Promise.resolve([]) : checkStripe(config),
    );
  },

  routes(router, services) {
    handleReconciliation(router);
    router.handleInSteps('GET /platform/v1/stripe/check', async ({ language }) =>
      reportOf(await checkStripe(services.config), language),
    );

    if (services.config.STRIPE_SECRET_KEY) receiveStripeEvents(router, services);
    else if (services.config.demo) {
      serveSandboxCheckout(router, services);
      serveSandboxBilling(router, services);
    }
  },
  jobs: [handlePaymentEvent, reconcile],
  tasks: [renewSandboxSubscriptions, reconcileHourly],
};
