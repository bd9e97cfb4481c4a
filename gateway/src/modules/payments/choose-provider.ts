import type { PaymentMode } from '@portal/shared-contracts/orders';
import { refusal } from '../../platform';
import type { Config, Services } from '../../platform';
import type { PaymentProvider } from './provider';
import { sandboxBilling } from './sandbox/billing';
import { sandboxCheckouts } from './sandbox/checkouts';
import { connectToStripe } from './stripe/client';
import { stripeProvider } from './stripe/provider';

const paymentsOff = refusal({
  status: 503,
  code: 'payments_not_configured',
  wording: 'payments:provider.payments-off',
});

export function paymentMode({ STRIPE_SECRET_KEY, demo }: Config): PaymentMode {
  if (STRIPE_SECRET_KEY) return STRIPE_SECRET_KEY.includes('_test_') ? 'test' : 'live';
  return demo ? 'test' : 'off';
}

export function assertPaymentsOn(config: Config): void {
  if (paymentMode(config) === 'off') throw paymentsOff();
}

/** Stripe where it is set up, else the sandbox in demo mode, else a refusal. */
export async function chooseProvider(services: Services): Promise<PaymentProvider> {
  assertPaymentsOn(services.config);
  const isTest = paymentMode(services.config) === 'test';
  const stripe = await connectToStripe(services.config);
  if (stripe) return stripeProvider(stripe, services, isTest);
  return {
    name: 'sandbox',
    isTest,
    checkouts: sandboxCheckouts(services),
    ...sandboxBilling(services),
  };
}
