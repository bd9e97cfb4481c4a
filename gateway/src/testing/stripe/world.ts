import type { PaymentMismatch } from '@portal/shared-contracts/orders';
import type { LightMyRequestResponse } from 'fastify';
import Stripe from 'stripe';
import type { AccountStanding } from '../../modules/payments/billing';
import {
  STRIPE_ACCOUNT_WEBHOOK_PATH,
  STRIPE_WEBHOOK_PATH,
} from '../../modules/payments/stripe/webhook';
import type { BillingWorld } from '../billing-worlds';
import { TestGateway } from '../test-gateway';
import { completeSession, payInvoice, renewDue } from './billing';
import { StripeBooks } from './books';
import type { StripeEvent } from './books';
import { withId } from './objects';
import type { PaymentMethod, Some } from './objects';
import { StripeServer } from './server';

type AccountState = AccountStanding['state'];

export const SECRETS = { billing: 'whsec_billing_for_tests', account: 'whsec_account_for_tests' };

function accountIn(state: AccountState): Some<Stripe.V2.Core.Account> {
  const status = state === 'active' || state === 'pending' ? state : 'restricted';
  const entry: Some<Stripe.V2.Core.Account.Requirements.Entry> = {
    description: 'identity.individual.documents.primary_verification',
    awaiting_action_from: state === 'pending' ? 'stripe' : 'user',
    minimum_deadline: { status: state === 'active' ? 'eventually_due' : 'past_due' },
    errors: state === 'failed' ? [{ description: 'The document is unreadable.' }] : [],
  };
  return {
    requirements: { entries: [entry] },
    configuration: {
      recipient: {
        capabilities: { stripe_balance: { stripe_transfers: { status, status_details: [] } } },
      },
    },
  };
}

const lastSegment = (link: string): string => link.split('/').at(-1) ?? '';

export class StripeWorld implements BillingWorld {
  /** How often an event is delivered: 0 drops it. */
  deliveries: () => number = () => 1;

  private constructor(
    readonly gateway: TestGateway,
    readonly server: StripeServer,
  ) {}

  static async start(): Promise<StripeWorld> {
    const server = new StripeServer(new StripeBooks((): Date => gateway.now));
    const gateway: TestGateway = await TestGateway.start({
      STRIPE_API_URL: await server.start(),
      STRIPE_SECRET_KEY: 'sk_test_loopback',
      STRIPE_WEBHOOK_SECRET: SECRETS.billing,
      STRIPE_ACCOUNT_WEBHOOK_SECRET: SECRETS.account,
      LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    });
    return new StripeWorld(gateway, server);
  }

  get books(): StripeBooks {
    return this.server.books;
  }

  /** The operator changes to the live key, which sees nothing of test mode. */
  goLive(): void {
    this.gateway.services.config.STRIPE_SECRET_KEY = 'sk_live_loopback';
    this.server.books = new StripeBooks(() => this.gateway.now, 'live');
    this.server.answers.clear();
  }

  deliver(
    { type, object }: StripeEvent,
    { secret = SECRETS.billing, ageSeconds = 0 } = {},
  ): Promise<LightMyRequestResponse> {
    const event = { id: this.books.newId('evt'), object: 'event', type, data: { object } };
    return this.post(STRIPE_WEBHOOK_PATH, JSON.stringify(event, null, 2), secret, ageSeconds);
  }

  async decideAccount(
    link: string,
    state: AccountState | 'closed',
    secret = SECRETS.account,
  ): Promise<void> {
    const id = lastSegment(link);
    const isClosed = state === 'closed';
    this.books.accounts.set(id, {
      ...accountIn(isClosed ? 'active' : state),
      id,
      closed: isClosed,
    });
    const type: Stripe.V2.Core.EventNotification['type'] = isClosed
      ? 'v2.core.account.closed'
      : 'v2.core.account[configuration.recipient].capability_status_updated';
    const notification = { object: 'v2.core.event', type, related_object: { id } };
    await this.post(STRIPE_ACCOUNT_WEBHOOK_PATH, JSON.stringify(notification), secret);
  }

  pay(link: string, method: PaymentMethod = 'paid'): Promise<void> {
    const { books } = this;
    const isOpen = ({ id, status }: { id: string; status?: unknown }): boolean =>
      id === lastSegment(link) && status === 'open';
    for (const session of books.sessions.filter(isOpen)) completeSession(books, session, method);
    for (const invoice of books.invoices.filter(isOpen)) payInvoice(books, invoice, method);
    return Promise.resolve();
  }

  renew(): Promise<void> {
    return Promise.resolve(renewDue(this.books));
  }

  loseDispute(chargeId: string, amount: number): Promise<void> {
    return Promise.resolve(this.books.closeDispute(this.books.dispute(chargeId, amount), 'lost'));
  }

  failRefund(refundId: string): Promise<void> {
    return Promise.resolve(this.books.failRefund(withId(this.books.refunds, refundId)));
  }

  balance(accountId: string): Promise<number> {
    const toAccount = this.books.transfers.filter(({ destination }) => destination === accountId);
    return Promise.resolve(this.books.transferred(toAccount));
  }

  /** Newest first, since Stripe promises no order. */
  async settle(): Promise<void> {
    do {
      for (const event of this.books.events.splice(0).reverse())
        for (let left = this.deliveries(); left > 0; left--) await this.deliver(event);
      await this.gateway.runJobs();
    } while (this.books.events.length > 0);
  }

  /** Gives what doesn't match. */
  async reconcile(): Promise<PaymentMismatch[]> {
    await this.gateway.reconcile();
    await this.settle();
    return (await this.gateway.operator.call('GET /platform/v1/payment_mismatches')).results;
  }

  async stop(): Promise<void> {
    await this.gateway.stop();
    await this.server.stop();
  }

  post(
    url: string,
    payload: string,
    secret: string,
    ageSeconds = 0,
  ): Promise<LightMyRequestResponse> {
    const timestamp = this.books.now - ageSeconds;
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
    return this.gateway.app.inject({
      method: 'POST',
      url,
      payload,
      headers: { 'content-type': 'application/json', 'stripe-signature': signature },
    });
  }
}
