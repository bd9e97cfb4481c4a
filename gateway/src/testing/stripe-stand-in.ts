import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type Stripe from 'stripe';

type Intent = Pick<Stripe.PaymentIntent, 'id' | 'status'>;
type Session = Pick<Stripe.Checkout.Session, 'id' | 'url' | 'status' | 'payment_status'> & {
  payment_intent: Intent | null;
  /** What the SDK sent. */
  form: Record<string, string>;
};
type Refund = Pick<Stripe.Refund, 'id' | 'amount' | 'metadata' | 'payment_intent'>;

/** The part of Stripe's API that the adapter uses, on loopback, for the real SDK to call. */
export class StripeStandIn {
  readonly sessions: Session[] = [];
  readonly refunds: Refund[] = [];
  /** While true, a write is carried out and its reply is lost. */
  dropsReplies = false;
  readonly repliesByKey = new Map<string, unknown>();

  private readonly server = createServer((request, response) => {
    void this.answer(request).then((reply) => {
      if (this.dropsReplies && request.method === 'POST') return void response.destroy();
      response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' });
      response.end(JSON.stringify(reply ?? { error: { type: 'invalid_request_error' } }));
    });
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  /** The payer has finished on Stripe's page, and the payment stands as given. */
  finish(session: Session, status: Intent['status']): void {
    session.status = 'complete';
    session.payment_status = status === 'succeeded' ? 'paid' : 'unpaid';
    session.payment_intent = { id: `pi_${session.id}`, status };
  }

  private async answer(request: IncomingMessage): Promise<unknown> {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const url = new URL(request.url ?? '', 'http://stripe.invalid');
    if (request.method === 'GET') return this.read(url);

    const key = String(request.headers['idempotency-key']);
    if (!this.repliesByKey.has(key)) this.repliesByKey.set(key, this.write(url, form));
    return this.repliesByKey.get(key);
  }

  private sessionAt({ pathname }: URL): Session | undefined {
    return this.sessions.find(({ id }) => pathname.split('/')[4] === id);
  }

  private read(url: URL): unknown {
    if (url.pathname === '/v1/refunds') {
      const intent = url.searchParams.get('payment_intent');
      const data = this.refunds.filter((refund) => refund.payment_intent === intent);
      return { object: 'list', has_more: false, data };
    }
    const session = this.sessionAt(url);
    const isExpanded = url.searchParams.get('expand[0]') === 'payment_intent';
    if (!session || isExpanded) return session;
    return { ...session, payment_intent: session.payment_intent?.id ?? null };
  }

  private write(url: URL, form: Record<string, string>): unknown {
    if (url.pathname === '/v1/checkout/sessions') {
      const id = `cs_test_${this.sessions.length}`;
      this.sessions.push({
        id,
        url: `https://checkout.example/c/pay/${id}`,
        status: 'open',
        payment_status: 'unpaid',
        payment_intent: null,
        form,
      });
      return this.sessions.at(-1);
    }
    if (url.pathname === '/v1/refunds') {
      this.refunds.push({
        id: `re_${this.refunds.length}`,
        amount: Number(form.amount),
        metadata: { key: form['metadata[key]'] ?? '' },
        payment_intent: form.payment_intent ?? null,
      });
      return this.refunds.at(-1);
    }
    const session = this.sessionAt(url);
    return session && url.pathname.endsWith('/expire')
      ? Object.assign(session, { status: 'expired' })
      : undefined;
  }
}
