import { randomUUID } from 'node:crypto';
import type { LicenseType } from '@portal/shared-contracts/licenses';
import type { Order } from '@portal/shared-contracts/orders';
import { MAIN_DEALER } from '../demo/accounts';
import { customers, sites } from '../modules/customers/tables';
import { devices } from '../modules/fleet/devices/tables';
import { only } from '../platform/database/queries';
import type { TestClient } from './test-client';
import type { TestGateway } from './test-gateway';

type NewDevice = Partial<typeof devices.$inferInsert>;

/** Products, customers and stock of a test's own, which the demo data doesn't touch. */
export class LicenseShop {
  constructor(
    private readonly gateway: TestGateway,
    public admin: TestClient,
  ) {}

  /** A session lasts hours, so a jump in time needs a new one. */
  async travelTo(moment: string | Date): Promise<void> {
    this.gateway.setTime(moment);
    this.admin = await this.gateway.signIn('admin');
  }

  async product(years = 1, inStock = 0, type: LicenseType = 'core_ai'): Promise<string> {
    const { operator } = this.gateway;
    const { sku } = await operator.call('POST /platform/v1/products', {
      body: {
        sku: `T-${randomUUID().slice(0, 8)}`,
        type,
        years,
        msrp: 15_000,
        partner_price: 10_000,
      },
    });
    if (inStock > 0) await this.redeem(await this.issueKey(sku, inStock));
    return sku;
  }

  async issueKey(sku: string, quantity: number): Promise<string> {
    const { keys } = await this.gateway.operator.call('POST /platform/v1/license_keys', {
      body: { sku, quantity },
    });
    return only(keys);
  }

  redeem(key: string, client = this.admin): Promise<unknown> {
    return client.call('POST /cf/v1/dealer-management/redeemed_keys', { body: { key } });
  }

  /** A new customer with one site in Los Angeles, and these cameras. */
  async site(cameras: NewDevice[], dealerId = MAIN_DEALER.id) {
    const { db, now: createdAt } = this.gateway;
    const [customerId, siteId] = [randomUUID(), randomUUID()];
    const email = `${customerId}@customer.example`;
    await db.insert(customers).values({
      id: customerId,
      dealerId,
      name: `Customer ${customerId}`,
      contactName: 'Contact',
      email,
      stage: 'complete',
      access: 'health',
      createdAt,
    });
    const place = { dealerId, customerId, createdAt };
    await db
      .insert(sites)
      .values({ ...place, id: siteId, name: 'Main', timezone: 'America/Los_Angeles' });
    const rows = cameras.map((camera, index) => ({
      ...place,
      id: randomUUID(),
      siteId,
      kind: 'camera' as const,
      name: `Camera ${index + 1}`,
      serial: randomUUID(),
      lastSeenAt: createdAt,
      ...camera,
    }));
    await db.insert(devices).values(rows);
    return { customerId, siteId, email, cameraIds: rows.map(({ id }) => id) };
  }

  /** A new customer whose cameras each have a license of this product, from today. */
  async licensedSite(sku: string, cameras: number) {
    const site = await this.site(Array.from({ length: cameras }, () => ({})));
    await this.redeem(await this.issueKey(sku, cameras));
    await this.assign(sku, site.cameraIds);
    return site;
  }

  /** From the pool. It renews the cameras that have the type already. */
  async assign(sku: string, camera_ids: string[]): Promise<string[]> {
    const wanted = { sku, camera_ids, renew: true };
    const { fingerprint } = await this.admin.call(
      'GET /cf/v1/dealer-management/license_assignments/preview',
      { query: { ...wanted, renew: 'true' } },
    );
    const assigned = await this.admin.call('POST /cf/v1/dealer-management/license_assignments', {
      body: { ...wanted, fingerprint },
    });
    return assigned.license_ids;
  }

  /** The last day of each camera's latest license, by the cameras' names. */
  async endDates(customerId: string): Promise<(string | undefined)[]> {
    const { results } = await this.admin.call('GET /cf/v1/dealer-management/camera_licenses', {
      query: { customerId, sort: 'name' },
    });
    return results.map(({ licenses }) => licenses.at(-1)?.ends_on);
  }

  order(sku: string, quantity: number, key: string = randomUUID(), client = this.admin) {
    return client
      .with({ 'idempotency-key': key })
      .call('POST /cf/v1/dealer-management/orders', { body: { items: [{ sku, quantity }] } });
  }

  /** Presses a button on the sandbox's page. The news of it waits in the job queue. */
  async pay({ payment_url }: Order, outcome: 'paid' | 'failed' = 'paid'): Promise<void> {
    const url = new URL(payment_url ?? '').pathname;
    await this.gateway.app.inject({ method: 'POST', url, payload: { outcome } });
  }

  async buy(sku: string, quantity: number): Promise<Order> {
    const order = await this.order(sku, quantity);
    await this.pay(order);
    await this.gateway.runJobs();
    return order;
  }

  async pool(sku: string) {
    const { results } = await this.admin.call('GET /cf/v1/dealer-management/license_pool', {
      query: { q: sku },
    });
    return results[0] ?? { acquired: 0, available: 0, assigned: 0, expired: 0, void: 0 };
  }
}

/** How calls made at the same moment ended, in a fixed order: `ok`, or the refusal's code. */
export async function outcomesOf(calls: Promise<unknown>[]): Promise<string[]> {
  const outcomes = calls.map((call) =>
    call.then(
      () => 'ok',
      (error: { extra?: { code?: string } }) => String(error.extra?.code),
    ),
  );
  return (await Promise.all(outcomes)).sort();
}
