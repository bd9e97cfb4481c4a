import type { FastifyRequest } from 'fastify';
import type Stripe from 'stripe';
import { refusal } from '../../../platform';
import type { Router, Services } from '../../../platform';
import { handlePaymentEvent } from '../events';
import type { PaymentEvent } from '../provider';
import { connectToStripe } from './client';
import { toAccountEvents, toPaymentEvents } from './events';

export const STRIPE_WEBHOOK_PATH = '/platform/v1/stripe/webhook';
/** Account events are thin, and Stripe sends those to a destination of their own. */
export const STRIPE_ACCOUNT_WEBHOOK_PATH = '/platform/v1/stripe/account-webhook';

const badSignature = refusal({
  status: 400,
  code: 'bad_signature',
  wording: 'payments:stripe.bad-signature',
});
const unreadable = refusal({
  status: 400,
  code: 'unreadable_event',
  wording: 'payments:stripe.unreadable-event',
});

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
      read: (request: FastifyRequest) => Promise<PaymentEvent[] | undefined>,
    ) =>
      plugin.post(path, { config: { access: 'public' } }, async (request, reply) => {
        const events = await read(request);
        if (!events) throw unreadable();
        await services.jobs.enqueueAll(
          services.database.db,
          handlePaymentEvent,
          events.map((data) => ({ data })),
        );
        void reply.status(204);
      });
    const { STRIPE_WEBHOOK_SECRET, STRIPE_ACCOUNT_WEBHOOK_SECRET } = services.config;

    receive(STRIPE_WEBHOOK_PATH, async (request) => {
      const event = await verify(services, request, STRIPE_WEBHOOK_SECRET, (stripe, signed) =>
        stripe.webhooks.constructEventAsync(...signed),
      );
      return toPaymentEvents(event);
    });
    receive(STRIPE_ACCOUNT_WEBHOOK_PATH, async (request) =>
      toAccountEvents(
        await verify(services, request, STRIPE_ACCOUNT_WEBHOOK_SECRET, (stripe, signed) =>
          stripe.parseEventNotificationAsync(...signed),
        ),
      ),
    );
    done();
  });
}
