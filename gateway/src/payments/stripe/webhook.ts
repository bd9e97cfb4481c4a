import type { FastifyRequest } from 'fastify';
import type Stripe from 'stripe';
import { refusal } from '../../platform/http/refusal';
import type { Router } from '../../platform/http/router';
import type { Services } from '../../platform/services';
import { words } from '../../platform/wording';
import { handlePaymentEvent } from '../events';
import type { PaymentEvent } from '../provider';
import { connectToStripe } from './client';

export const STRIPE_WEBHOOK_PATH = '/platform/v1/stripe/webhook';

const badSignature = refusal({
  status: 400,
  code: 'bad_signature',
  wording: words('The signature is missing, wrong or too old.', '签名缺失、错误或已过期。'),
});

function translate(event: Stripe.Event): PaymentEvent | undefined {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.async_payment_failed':
    case 'checkout.session.expired':
      return { type: 'checkout.changed', checkoutId: event.data.object.id };
    default:
      return undefined;
  }
}

async function verify({ config, clock }: Services, request: FastifyRequest): Promise<Stripe.Event> {
  const stripe = await connectToStripe(config);
  const event = await stripe?.webhooks
    .constructEventAsync(
      request.body as Buffer,
      request.headers['stripe-signature'] ?? '',
      config.STRIPE_WEBHOOK_SECRET ?? '',
      undefined,
      undefined,
      clock().getTime(),
    )
    .catch(() => undefined);
  if (!event) throw badSignature();
  return event;
}

export function receiveStripeEvents({ app }: Router, services: Services): void {
  // In a plugin of its own, because the signature is over the body's very bytes.
  void app.register((plugin, _, done) => {
    plugin.removeAllContentTypeParsers();
    plugin.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, next) => next(null, body));

    plugin.post(STRIPE_WEBHOOK_PATH, { config: { access: 'public' } }, async (request, reply) => {
      const event = translate(await verify(services, request));
      if (event) await services.jobs.enqueue(services.database.db, handlePaymentEvent, event);
      return reply.status(204).send();
    });
    done();
  });
}
