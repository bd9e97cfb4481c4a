import { SECOND_MS } from '@portal/shared-contracts/rules';
import type Stripe from 'stripe';
import type { Config } from '../../../platform';
import type { WriteOnce } from './write-once';

export interface StripeApi {
  stripe: Stripe;
  isTest: boolean;
  writeOnce: WriteOnce;
}

/** Two tries fit inside the 30 seconds that the browser waits. */
const PATIENCE = { timeout: 12 * SECOND_MS, maxNetworkRetries: 1 };

/** The SDK is large, so a gateway without a key never loads it. */
export async function connectToStripe({
  STRIPE_SECRET_KEY,
  STRIPE_API_URL,
}: Config): Promise<Stripe | undefined> {
  if (!STRIPE_SECRET_KEY) return undefined;
  const { default: Client } = await import('stripe');
  const url = STRIPE_API_URL ? new URL(STRIPE_API_URL) : undefined;
  return new Client(STRIPE_SECRET_KEY, {
    ...PATIENCE,
    telemetry: false,
    ...(url && {
      host: url.hostname,
      protocol: url.protocol === 'http:' ? 'http' : 'https',
      port: url.port || (url.protocol === 'http:' ? 80 : 443),
    }),
  });
}
