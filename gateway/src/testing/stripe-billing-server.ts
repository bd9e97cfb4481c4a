import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import type Stripe from 'stripe';
import { metadataOf } from './stripe-books';
import type { Fields, Some, StripeBooks, StripeSignup } from './stripe-books';

type Handler = (request: { id: string; fields: Fields }) => object;

class StripeFailure extends Error {}

function present<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new StripeFailure('resource_missing');
  return item;
}

const listOf = <Item>(items: Item[]) => ({
  object: 'list',
  has_more: false,
  data: items.toReversed(),
});

function added<Item>(items: Item[], item: Item): Item {
  items.push(item);
  return item;
}

function routesOver(books: StripeBooks): Record<`${'GET' | 'POST'} /${string}`, Handler> {
  const subscriptionOf = (signup: StripeSignup): Some<Stripe.Subscription> => ({
    ...signup.subscription,
    items: {
      data: [{ id: 'si_1', quantity: signup.cameras, current_period_end: books.periodEnd(signup) }],
    },
  });
  const sessionOf = (signup: StripeSignup, expand?: string): Some<Stripe.Checkout.Session> => ({
    id: signup.id,
    status: signup.status,
    url: `https://stripe.example/pay/${signup.id}`,
    subscription:
      signup.subscription && expand ? subscriptionOf(signup) : (signup.subscription?.id ?? null),
  });
  const subscribed = (id: string): StripeSignup =>
    present([...books.signups.values()].find(({ subscription }) => subscription?.id === id));
  const moved = (prefix: string, fields: Fields) => ({
    id: books.newId(prefix),
    amount: Number(fields.amount),
    metadata: metadataOf(fields),
  });

  return {
    'POST /v2/core/accounts': () => {
      const account = { id: books.newId('acct') };
      books.accounts.set(account.id, account);
      return account;
    },
    'GET /v2/core/accounts/:id': ({ id, fields }) =>
      Object.values(fields).includes('requirements') ? present(books.accounts.get(id)) : { id },
    'POST /v2/core/account_links': ({ fields }): Some<Stripe.V2.Core.AccountLink> => ({
      url: `https://stripe.example/${books.newId('link')}/${fields.account}`,
    }),

    'POST /v1/coupons': ({ fields }) => {
      const id = present(fields.id);
      if (books.coupons.has(id)) throw new StripeFailure('resource_already_exists');
      books.coupons.set(id, fields);
      return { id };
    },
    'POST /v1/checkout/sessions': ({ fields }) => {
      const cameras = Number(fields['line_items[0][quantity]']);
      const id = books.newId('cs');
      books.signups.set(id, { id, fields, cameras, status: 'open', cycles: 0, isDeclining: false });
      return sessionOf(present(books.signups.get(id)));
    },
    'GET /v1/checkout/sessions/:id': ({ id, fields }) =>
      sessionOf(present(books.signups.get(id)), fields['expand[0]']),
    'POST /v1/checkout/sessions/:id/expire': ({ id }) =>
      sessionOf(Object.assign(present(books.signups.get(id)), { status: 'expired' })),

    'GET /v1/subscriptions/:id': ({ id }) => subscriptionOf(subscribed(id)),
    'POST /v1/subscriptions/:id': ({ id, fields }) => {
      const signup = subscribed(id);
      const quantity = fields['items[0][quantity]'];
      if (quantity && fields.proration_behavior !== 'none') throw new StripeFailure('prorated');
      signup.cameras = Number(quantity ?? signup.cameras);
      if (fields.cancel_at_period_end) present(signup.subscription).cancel_at_period_end = true;
      return subscriptionOf(signup);
    },
    'GET /v1/invoices/:id': ({ id, fields }) => {
      const invoice = present(books.invoices.get(id));
      return fields['expand[0]']?.startsWith('payments')
        ? invoice
        : { ...invoice, payments: undefined };
    },

    'GET /v1/refunds': ({ fields }) =>
      listOf(books.refunds.filter(({ charge }) => charge === fields.charge)),
    'POST /v1/refunds': ({ fields }) => {
      const refund = { ...moved('re', fields), charge: fields.charge, status: 'succeeded' };
      books.events.push({ type: 'refund.created', object: refund });
      return added(books.refunds, refund);
    },
    'GET /v1/disputes': ({ fields }) =>
      listOf(books.disputes.filter(({ charge }) => charge === fields.charge)),

    'GET /v1/transfers': ({ fields }) =>
      listOf(books.transfers.filter(({ destination }) => destination === fields.destination)),
    'POST /v1/transfers': ({ fields }) => {
      const { destination, source_transaction } = fields;
      return added(books.transfers, { ...moved('tr', fields), destination, source_transaction });
    },
    'GET /v1/transfers/:id/reversals': ({ id }) =>
      listOf(books.reversals.filter(({ transfer }) => transfer === id)),
    'POST /v1/transfers/:id/reversals': ({ id, fields }) =>
      added(books.reversals, { ...moved('trr', fields), transfer: id }),
  };
}

/** The part of Stripe's API that subscriptions use, on loopback, for the real SDK to call. */
export class StripeBillingServer {
  /** A write to this path is carried out, and its connection then drops before the answer. */
  dropsAnswersTo?: string;
  isDown = false;
  /** By idempotency key. Clearing it is what a day does at Stripe. */
  readonly answers = new Map<string, object>();
  private readonly app = Fastify({ forceCloseConnections: true });

  async start(books: StripeBooks): Promise<string> {
    await this.app.register(formbody);
    for (const [route, handle] of Object.entries(routesOver(books))) {
      const [method, url] = route.split(' ') as ['GET' | 'POST', string];
      this.app.route<{ Params: { id: string }; Querystring: Fields; Body: Fields }>({
        method,
        url,
        handler: (request, reply) => {
          if (this.isDown) return reply.status(503).send({ error: { type: 'api_error' } });
          const key = String(request.headers['idempotency-key'] ?? books.newId('read'));
          const fields = { ...request.query, ...request.body };
          const answer = this.answers.get(key) ?? handle({ id: request.params.id, fields });
          if (method === 'POST') this.answers.set(key, answer);
          if (method === 'POST' && url === this.dropsAnswersTo) request.socket.destroy();
          return reply.send(answer);
        },
      });
    }
    this.app.setErrorHandler(({ message }: Error, _, reply) =>
      reply.status(400).send({ error: { type: 'invalid_request_error', code: message, message } }),
    );
    return this.app.listen({ host: '127.0.0.1', port: 0 });
  }

  stop(): Promise<void> {
    return this.app.close();
  }
}
