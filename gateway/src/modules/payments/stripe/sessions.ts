import type { Language } from '@portal/shared-contracts/i18n';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type Stripe from 'stripe';
import type { HostedPage, Keyed } from '../billing';
import type { StripeApi } from './client';
import { createdSince, findIn, stripeLocale } from './values';

/** For the failed call's own duration, and for a clock that differs from Stripe's. */
const SEARCH_MARGIN_MS = 5 * MINUTE_MS;

export async function openSession(
  { stripe, writeOnce }: StripeApi,
  { key, language, returnUrl }: Keyed & { language: Language; returnUrl: string },
  params: Stripe.Checkout.SessionCreateParams,
): Promise<HostedPage> {
  const { sessions } = stripe.checkout;
  const { id, url } = await writeOnce<Stripe.Checkout.Session>({
    key,
    async find(failedAt) {
      if (!failedAt) return undefined;
      const since = new Date(failedAt.getTime() - SEARCH_MARGIN_MS);
      const open = sessions.list({ ...createdSince(since), status: 'open' });
      return findIn(open, (session) => session.client_reference_id === key);
    },
    send: (options) =>
      sessions.create(
        {
          ...params,
          client_reference_id: key,
          locale: stripeLocale(language),
          success_url: returnUrl,
          cancel_url: returnUrl,
          // New accounts have it on. It would make Stripe the seller, and needs tax codes.
          managed_payments: { enabled: false },
        },
        options,
      ),
  });
  if (!url) throw new Error(`Stripe gave no page for the session ${id}`);
  return { id, url };
}

/** Undefined for one that was made before the operator went live, or in the sandbox. */
export async function readSession(
  { stripe, isTest }: StripeApi,
  id: string,
  ...expand: string[]
): Promise<Stripe.Checkout.Session | undefined> {
  if (id.startsWith('test_') || (!isTest && id.startsWith('cs_test_'))) return undefined;
  return stripe.checkout.sessions.retrieve(id, { expand });
}

export async function expireSession(api: StripeApi, id: string): Promise<void> {
  if ((await readSession(api, id))?.status === 'open')
    await api.stripe.checkout.sessions.expire(id);
}
