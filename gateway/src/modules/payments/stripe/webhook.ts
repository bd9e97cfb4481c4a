import type { FastifyRequest } from 'fastify';
import type Stripe from 'stripe';
import { refusal } from '../../../platform';
import type { Router, Services } from '../../../platform';
import { handlePaymentEvent } from '../events';
import type { PaymentEvent } from '../provider';
import { toAccountEvent, toBillingEvent } from './billing-events';
import { connectToStripe } from './client';

export const STRIPE_WEBHOOK_PATH = '/platform/v1/stripe/webhook';
/** Account events are thin, and Stripe sends those to a destination of their own. */
export const STRIPE_ACCOUNT_WEBHOOK_PATH = '/platform/v1/stripe/account-webhook';

const badSignature = refusal({
  status: 400,
  code: 'bad_signature',
  wording: 'payments:stripe.bad-signature',
});

function toPaymentEvent(event: Stripe.Event): PaymentEvent | undefined {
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

type Signed = [
  body: Buffer,
  signature: string | string[],
  secret: string,
  tolerance: undefined,
  crypto: undefined,
  receivedAt: number,
];

async function verify<Event>(
  { config, clock }: Services,
  request: FastifyRequest,
  secret: string | undefined,
  parse: (stripe: Stripe, signed: Signed) => Promise<Event>,
): Promise<Event> {
  const stripe = await connectToStripe(config);
  if (!stripe || !secret) throw badSignature();
  const signature = request.headers['stripe-signature'] ?? '';
  return parse(stripe, [
    request.body as Buffer,
    signature,
    secret,
    undefined,
    undefined,
    clock().getTime(),
  ]).catch(() => {
    throw badSignature();
  });
}

export function receiveStripeEvents({ app }: Router, services: Services): void {
  // In a plugin of its own, because the signature is over the body's very bytes.
  void app.register((plugin, _, done) => {
    plugin.removeAllContentTypeParsers();
    plugin.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, next) => next(null, body));

    const receive = (
      path: string,
      read: (request: FastifyRequest) => Promise<PaymentEvent | undefined>,
    ) =>
      plugin.post(path, { config: { access: 'public' } }, async (request, reply) => {
        const event = await read(request);
        if (event) await services.jobs.enqueue(services.database.db, handlePaymentEvent, event);
        return reply.status(204).send();
      });
    const { STRIPE_WEBHOOK_SECRET, STRIPE_ACCOUNT_WEBHOOK_SECRET } = services.config;

    receive(STRIPE_WEBHOOK_PATH, async (request) => {
      const event = await verify(services, request, STRIPE_WEBHOOK_SECRET, (stripe, signed) =>
        stripe.webhooks.constructEventAsync(...signed),
      );
      return toBillingEvent(event) ?? toPaymentEvent(event);
    });
    receive(STRIPE_ACCOUNT_WEBHOOK_PATH, async (request) =>
      toAccountEvent(
        await verify(services, request, STRIPE_ACCOUNT_WEBHOOK_SECRET, (stripe, signed) =>
          stripe.parseEventNotificationAsync(...signed),
        ),
      ),
    );
    done();
  });
}
