import { randomUUID } from 'node:crypto';
import type { CustomerAccount, CustomerDetail } from '@portal/shared-contracts/customers';
import type { LightMyRequestResponse } from 'fastify';
import type { TestClient } from './test-client';
import type { TestGateway } from './test-gateway';

type Person = Pick<CustomerDetail, 'email'>;

/** Takes new customers through their stages, as a dealer and the customer's own browser would. */
export class TestCustomers {
  constructor(
    private readonly gateway: TestGateway,
    private readonly dealer: TestClient,
  ) {}

  /** An installation in progress, with one site. */
  async installing(
    account: Partial<CustomerAccount> = {},
  ): Promise<CustomerDetail & { siteId: string }> {
    const email = `${randomUUID()}@customer.example`;
    const customer = await this.dealer.call('POST /cf/v1/dealer-management/customers', {
      body: { name: 'Test Customer', contact_name: 'Test Contact', email, ...account },
    });
    const site = await this.dealer.call('POST /cf/v1/dealer-management/customers/{id}/sites', {
      params: { id: customer.id },
      body: { name: 'Main', timezone: 'America/Denver' },
    });
    return { ...customer, siteId: site.id };
  }

  async invite({ id }: Pick<CustomerDetail, 'id'>): Promise<void> {
    await this.dealer.call('POST /cf/v1/dealer-management/customers/{id}/installation/complete', {
      params: { id },
    });
  }

  /** Invites and activates, and returns the path of the customer's home page, with its token. */
  async activate(customer: CustomerDetail, { consent = true } = {}): Promise<string> {
    await this.invite(customer);
    const fields: Record<string, string> = consent ? { consent: 'yes' } : {};
    const reply = await this.post(await this.mailedPath(customer), fields);
    return String(reply.headers.location);
  }

  /** The path behind the button of the customer's newest mail. */
  async mailedPath({ email }: Person): Promise<string> {
    const [mail] = await this.gateway.mailTo(email);
    const path = /\/pages\/\S+\?token=\S+/.exec(mail?.text ?? '')?.[0];
    if (!path) throw new Error(`No link was mailed to ${email}`);
    return path;
  }

  open(path: string): Promise<LightMyRequestResponse> {
    return this.gateway.app.inject({ url: path });
  }

  post(path: string, fields: Record<string, string> = {}): Promise<LightMyRequestResponse> {
    return this.gateway.app.inject({
      method: 'POST',
      url: path,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      payload: new URLSearchParams(fields).toString(),
    });
  }
}
