import { REVENUE_TERMS } from '@portal/shared-contracts/revenue';
import { randomUUID } from 'node:crypto';
import type { InputOf } from '@portal/shared-contracts/api';
import type { Payment, PromotionCode, Subscription } from '@portal/shared-contracts/revenue';
import { demoId } from '../demo/random';
import { customers } from '../modules/customers/tables';
import { only } from '../platform/database/queries';
import type { BillingWorld } from './billing-worlds';
import type { TestClient } from './test-client';
import { TestCustomers } from './test-customers';

export interface Offered {
  id: string;
  customerId: string;
  email: string;
  /** The customer's page, from the offer's mail. */
  path: string;
}

/** One dealer and its customers, going through offers and payments as they would in a browser. */
export class TestSubscriptions {
  readonly browser: TestCustomers;

  constructor(
    private readonly world: BillingWorld,
    private readonly dealerId: string,
    public admin: TestClient,
  ) {
    this.browser = new TestCustomers(world.gateway, admin);
  }

  /** The three steps that let a dealer send offers. */
  async enable(): Promise<void> {
    const { admin, world } = this;
    const { url } = await admin.call('POST /cf/v1/dealer-management/payment_account/onboarding');
    await world.decideAccount(url, 'active');
    await world.settle();
    await admin.call('POST /cf/v1/dealer-management/payment_account/consent', {
      body: { version: REVENUE_TERMS.version },
    });
    await admin.call('POST /cf/v1/dealer-management/payment_account/enable', {
      body: { irreversible: true },
    });
  }

  createCode(
    body: InputOf<'POST /cf/v1/dealer-management/promotion_codes'>['body'],
  ): Promise<PromotionCode> {
    return this.admin.call('POST /cf/v1/dealer-management/promotion_codes', { body });
  }

  /** To a new customer, on the demo's default plan. */
  async offer(cameras = 3): Promise<Offered> {
    const { db, now } = this.world.gateway;
    const customerId = randomUUID();
    const email = `${customerId}@customer.example`;
    await db.insert(customers).values({
      id: customerId,
      dealerId: this.dealerId,
      name: `Test ${customerId}`,
      contactName: 'Test contact',
      email,
      stage: 'complete',
      access: 'restricted',
      createdAt: now,
    });
    const { id } = await this.admin.call('POST /cf/v1/dealer-management/subscriptions', {
      body: { customer_id: customerId, plan_id: demoId('plan Standard'), cameras },
    });
    return { id, customerId, email, path: await this.browser.mailedPath({ email }) };
  }

  redeem({ path }: Offered, code = '') {
    return this.browser.post(path, { answer: 'subscribe', code });
  }

  /** The terms on the customer's page, as its form would send them. */
  async shownTerms({ path }: Offered): Promise<string> {
    const { body } = await this.browser.open(path);
    return /name="terms" value="([^"]+)"/.exec(body)?.[1] ?? '';
  }

  async answerProposal(offered: Offered, answer: 'accept-plan' | 'decline-plan') {
    return this.browser.post(offered.path, { answer, terms: await this.shownTerms(offered) });
  }

  /** The link from the customer's page to the provider's. */
  async paymentLink({ path }: Offered): Promise<string> {
    await this.world.settle();
    const { body } = await this.browser.open(path);
    const link = /href="([^"]+)"\s*><strong>/.exec(body)?.[1];
    if (!link) throw new Error(`The page has no payment link: ${body}`);
    return link;
  }

  async subscribe(
    options: { cameras?: number; code?: string; card?: 'declining' } = {},
  ): Promise<Offered> {
    const offered = await this.offer(options.cameras);
    await this.redeem(offered, options.code);
    await this.world.pay(await this.paymentLink(offered), options.card);
    await this.world.settle();
    return offered;
  }

  async read({ customerId }: Offered): Promise<Subscription> {
    const { results } = await this.admin.call('GET /cf/v1/dealer-management/subscriptions', {
      query: { customerId },
    });
    return only(results);
  }

  /** Oldest first. */
  async payments({ customerId }: Offered): Promise<Payment[]> {
    const { results } = await this.admin.call('GET /cf/v1/dealer-management/payments', {
      query: { customerId, sort: 'posted_at' },
    });
    return results;
  }
}
