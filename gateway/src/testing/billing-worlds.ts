import { eq } from 'drizzle-orm';
import type { AccountStanding } from '../modules/payments/billing';
import { handlePaymentEvent } from '../modules/payments/events';
import { sandboxBalance } from '../modules/payments/sandbox/billing-pages';
import { sandboxMovements, sandboxSubscriptions } from '../modules/payments/sandbox/billing-tables';
import { movement } from '../modules/payments/sandbox/books';
import { renewSandboxSubscriptions } from '../modules/payments/sandbox/renewals';
import { only } from '../platform/database/queries';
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
  failRefund: (refundId: string) => Promise<void>;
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
    async failRefund(refundId) {
      const { target: chargeId } = only(
        await db
          .update(sandboxMovements)
          .set({ hasFailed: true })
          .where(eq(sandboxMovements.id, refundId))
          .returning(),
      );
      await services.jobs.enqueue(db, handlePaymentEvent, { type: 'charge.changed', chargeId });
    },
    balance: (accountId) => sandboxBalance(db, accountId),
    settle: () => gateway.runJobs(),
    stop: () => gateway.stop(),
  };
}
