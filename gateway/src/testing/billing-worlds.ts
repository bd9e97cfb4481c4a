import { eq } from 'drizzle-orm';
import type { LightMyRequestResponse } from 'fastify';
import Stripe from 'stripe';
import type { AccountStanding } from '../modules/payments/billing';
import { handlePaymentEvent } from '../modules/payments/events';
import { sandboxBalance } from '../modules/payments/sandbox/billing-pages';
import { sandboxMovements, sandboxSubscriptions } from '../modules/payments/sandbox/billing-tables';
import { movement } from '../modules/payments/sandbox/books';
import { renewSandboxSubscriptions } from '../modules/payments/sandbox/renewals';
import {
  STRIPE_ACCOUNT_WEBHOOK_PATH,
  STRIPE_WEBHOOK_PATH,
} from '../modules/payments/stripe/webhook';
import { StripeBillingServer } from './stripe-billing-server';
import { StripeBooks } from './stripe-books';
import type { Some, Stored } from './stripe-books';
import { TestCustomers } from './test-customers';
import { TestGateway } from './test-gateway';

type AccountState = AccountStanding['state'];

/** A gateway, and what people and time do on its payment provider's side. */
export interface BillingWorld {
  gateway: TestGateway;
  decideAccount: (link: string, state: AccountState) => Promise<void>;
  /** On a sign-up's page, or on that of an overdue invoice. */
  pay: (link: string, card?: 'paid' | 'declining') => Promise<void>;
  renew: () => Promise<void>;
  loseDispute: (chargeId: string, amount: number) => Promise<void>;
  balance: (accountId: string) => Promise<number>;
  /** Lets the gateway hear the news and finish its jobs. */
  settle: () => Promise<void>;
  stop: () => Promise<void>;
}

export async function sandboxWorld(): Promise<BillingWorld> {
  const gateway = await TestGateway.start();
  const { db, services } = gateway;
  const browser = new TestCustomers(gateway, gateway.anonymous);
  // The demo's own subscriptions would renew with every month that a test lets pass.
  await db
    .update(sandboxSubscriptions)
    .set({ state: 'cancelled' })
    .where(eq(sandboxSubscriptions.state, 'active'));
  return {
    gateway,
    decideAccount: async (link, outcome) => void (await browser.post(link, { outcome })),
    pay: async (link, outcome = 'paid') => void (await browser.post(link, { outcome })),
    renew: () => renewSandboxSubscriptions.run(services),
    async loseDispute(chargeId, amount) {
      await db
        .insert(sandboxMovements)
        .values(movement({ kind: 'dispute', key: chargeId, target: chargeId, amount }));
      await services.jobs.enqueue(db, handlePaymentEvent, { type: 'charge.changed', chargeId });
    },
    balance: (accountId) => sandboxBalance(db, accountId),
    settle: () => gateway.runJobs(),
    stop: () => gateway.stop(),
  };
}

const SECRETS = { billing: 'whsec_billing_for_tests', account: 'whsec_account_for_tests' };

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
const sum = (items: { amount?: number }[]): number =>
  items.reduce((total, { amount = 0 }) => total + amount, 0);

export class StripeWorld implements BillingWorld {
  private constructor(
    readonly gateway: TestGateway,
    readonly books: StripeBooks,
    readonly server: StripeBillingServer,
  ) {}

  static async start(): Promise<StripeWorld> {
    const server = new StripeBillingServer();
    const books = new StripeBooks((): Date => gateway.now);
    const gateway: TestGateway = await TestGateway.start({
      STRIPE_API_URL: await server.start(books),
      STRIPE_SECRET_KEY: 'sk_test_loopback',
      STRIPE_WEBHOOK_SECRET: SECRETS.billing,
      STRIPE_ACCOUNT_WEBHOOK_SECRET: SECRETS.account,
    });
    return new StripeWorld(gateway, books, server);
  }

  deliver(
    { type, object }: StripeBooks['events'][number],
    { secret = SECRETS.billing, ageSeconds = 0 } = {},
  ): Promise<LightMyRequestResponse> {
    const event = { id: this.books.newId('evt'), object: 'event', type, data: { object } };
    return this.post(STRIPE_WEBHOOK_PATH, event, secret, ageSeconds);
  }

  async decideAccount(link: string, state: AccountState, secret = SECRETS.account): Promise<void> {
    const id = lastSegment(link);
    this.books.accounts.set(id, { ...accountIn(state), id });
    const type: Stripe.V2.Core.EventNotification['type'] =
      'v2.core.account[configuration.recipient].capability_status_updated';
    const notification = { object: 'v2.core.event', type, related_object: { id } };
    await this.post(STRIPE_ACCOUNT_WEBHOOK_PATH, notification, secret, 0);
  }

  pay(link: string, card = 'paid'): Promise<void> {
    const signup = this.books.signups.get(lastSegment(link));
    if (signup?.status === 'open') this.books.pay(signup, card === 'declining');
    else if (signup?.subscription?.status === 'past_due') {
      const { subscription } = signup;
      signup.isDeclining = false;
      this.books.settle(subscription.latest_invoice as Stored<Stripe.Invoice>, subscription);
    }
    return Promise.resolve();
  }

  renew(): Promise<void> {
    return Promise.resolve(this.books.renewAll());
  }

  async loseDispute(charge: string, amount: number): Promise<void> {
    const dispute = { id: this.books.newId('dp'), status: 'lost', charge, amount };
    this.books.disputes.push(dispute);
    await this.deliver({ type: 'charge.dispute.closed', object: dispute });
  }

  balance(): Promise<number> {
    return Promise.resolve(sum(this.books.transfers) - sum(this.books.reversals));
  }

  /** Newest first, since Stripe promises no order. */
  async settle(): Promise<void> {
    do {
      for (const event of this.books.events.splice(0).reverse()) await this.deliver(event);
      await this.gateway.runJobs();
    } while (this.books.events.length > 0);
  }

  async stop(): Promise<void> {
    await this.gateway.stop();
    await this.server.stop();
  }

  private post(url: string, event: object, secret: string, ageSeconds: number) {
    const payload = JSON.stringify(event, null, 2);
    const timestamp = Math.floor(this.gateway.now.getTime() / 1000) - ageSeconds;
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
    return this.gateway.app.inject({
      method: 'POST',
      url,
      payload,
      headers: { 'content-type': 'application/json', 'stripe-signature': signature },
    });
  }
}
