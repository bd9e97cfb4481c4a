import { translate } from '../../platform';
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
  register: measureReconciliation,

  routes(router, services) {
    handleReconciliation(router);
    router.handleInSteps('GET /platform/v1/stripe/check', async ({ language }) => {
      const checks = (await checkStripe(services.config)).map(({ name, fix }) => ({
        name: translate(name, language),
        ok: !fix,
        fix: fix && translate(fix[0], language, fix[1]),
      }));
      return { ok: checks.every(({ ok }) => ok), checks };
    });

    if (services.config.STRIPE_SECRET_KEY) receiveStripeEvents(router, services);
    else if (services.config.demo) {
      serveSandboxCheckout(router, services);
      serveSandboxBilling(router, services);
    }
  },
  jobs: [handlePaymentEvent, reconcile],
  tasks: [renewSandboxSubscriptions, reconcileHourly],
};
