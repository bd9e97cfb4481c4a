import type { PaymentMode } from '@portal/shared-contracts/orders';
import { refusal } from '../../platform';
import type { Config, Services } from '../../platform';
import type { PaymentProvider } from './provider';
import { sandboxBilling } from './sandbox/billing';
import { sandboxCheckouts } from './sandbox/checkouts';
import { stripeBilling } from './stripe/billing';
import { stripeCheckouts } from './stripe/checkouts';
import { connectToStripe } from './stripe/client';

const paymentsOff = refusal({
  status: 503,
  code: 'payments_not_configured',
  wording: 'payments:provider.payments-off',
});

export function paymentMode({ STRIPE_SECRET_KEY, demo }: Config): PaymentMode {
  if (STRIPE_SECRET_KEY) return STRIPE_SECRET_KEY.includes('_test_') ? 'test' : 'live';
  return demo ? 'test' : 'off';
}

/** Stripe where it is set up, else the sandbox in demo mode, else a refusal. */
export async function chooseProvider(services: Services): Promise<PaymentProvider> {
  const mode = paymentMode(services.config);
  if (mode === 'off') throw paymentsOff();
  const isTest = mode === 'test';
  const stripe = await connectToStripe(services.config);
  return stripe
    ? { name: 'stripe', isTest, checkouts: stripeCheckouts(stripe), ...stripeBilling(stripe) }
    : {
        name: 'sandbox',
        isTest,
        checkouts: sandboxCheckouts(services),
        ...sandboxBilling(services),
      };
}
