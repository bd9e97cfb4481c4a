import { randomUUID } from 'node:crypto';
import type { InputOf } from '@portal/shared-contracts/api';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { MAIN_DEALER } from '../demo/accounts';
import { customers, sites } from '../modules/customers/tables';
import { runSweep } from './fleet-work';
import type { TestClient } from './test-client';
import type { TestGateway } from './test-gateway';

type NewDevice = InputOf<'POST /cf/v1/dealer-management/customers/{id}/devices'>['body'];
type Heartbeat = InputOf<'POST /device/v1/heartbeat'>['body'];

/** A customer of the test's own, with full access and one site, whose devices the test plays. */
export class TestFleet {
  readonly customerId = randomUUID();
  readonly siteId = randomUUID();
  private added = 0;

  private constructor(
    private readonly gateway: TestGateway,
    private readonly admin: TestClient,
  ) {}

  static async create(gateway: TestGateway, admin: TestClient): Promise<TestFleet> {
    const fleet = new TestFleet(gateway, admin);
    await gateway.db.insert(customers).values({
      id: fleet.customerId,
      dealerId: MAIN_DEALER.id,
      name: `Test ${fleet.customerId}`,
      contactName: 'Test contact',
      email: `${fleet.customerId}@customer.example`,
      stage: 'complete',
      access: 'full',
      monitoringConsent: true,
      createdAt: gateway.now,
    });
    await fleet.addSite('Main Street', fleet.siteId);
    return fleet;
  }

  async addSite(name: string, id = randomUUID()): Promise<string> {
    await this.gateway.db.insert(sites).values({
      id,
      name,
      dealerId: MAIN_DEALER.id,
      customerId: this.customerId,
      timezone: 'America/New_York',
      createdAt: this.gateway.now,
    });
    return id;
  }

  async changeCustomer(changes: Partial<typeof customers.$inferInsert>): Promise<void> {
    await this.gateway.db.update(customers).set(changes).where(eq(customers.id, this.customerId));
  }

  async add(kind: DeviceKind, fields: Partial<NewDevice> = {}) {
    const number = String(++this.added).padStart(4, '0');
    const body = {
      kind,
      name: `${kind} ${number}`,
      serial: `${this.customerId.slice(0, 8)}-${number}`,
      mac: `02000000${number}`,
      site_id: this.siteId,
      ...fields,
    };
    const { id, token } = await this.admin.call(
      'POST /cf/v1/dealer-management/customers/{id}/devices',
      { params: { id: this.customerId }, body },
    );
    const client = this.gateway.anonymous.with({ authorization: `Bearer ${token}` });
    let sequence = 0;
    return {
      id,
      token,
      client,
      serial: body.serial,
      beat: (report: Partial<Heartbeat> = {}) =>
        client.call('POST /device/v1/heartbeat', { body: { sequence: ++sequence, ...report } }),
      read: () => this.admin.call('GET /cf/v1/dealer-management/devices/{id}', { params: { id } }),
    };
  }

  /** Lets time pass with the gateway up. A jump of the clock would count as the gateway being down. */
  async pass(minutes: number, eachMinute?: () => Promise<unknown>): Promise<void> {
    await runSweep(this.gateway);
    for (let minute = 0; minute < minutes; minute++) {
      this.gateway.advance(MINUTE_MS);
      await eachMinute?.();
      await runSweep(this.gateway);
    }
  }
}
