import type { InputOf } from '@portal/shared-contracts/api';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNull } from 'drizzle-orm';
import { customers } from '../modules/customers/tables';
import { devices } from '../modules/fleet/devices/tables';
import { outbox } from '../platform/mail/tables';
import { runEngine, runSweep } from './fleet-work';
import type { TestClient } from './test-client';
import { TestFleet } from './test-fleet';
import type { TestGateway } from './test-gateway';

type Unit = Awaited<ReturnType<TestFleet['add']>>;
type Heartbeat = InputOf<'POST /device/v1/heartbeat'>['body'];

/** The timings of production, in place of the demo's short ones. */
export const REAL_TIMINGS = { ALERT_OPEN_SECONDS: '300', ALERT_RESOLVE_SECONDS: '600' };

/** One bridge or NVR and its cameras, alone in the health engine's care. A test sets what is wrong. */
export class TestSite {
  isSilent = false;
  readonly camerasDown = new Set<Unit>();
  report: () => Partial<Heartbeat> = () => ({});

  private constructor(
    private readonly gateway: TestGateway,
    private readonly admin: TestClient,
    readonly fleet: TestFleet,
    readonly hub: Unit,
    readonly cameras: Unit[],
  ) {}

  static async create(gateway: TestGateway, cameraCount = 2, kind: 'bridge' | 'nvr' = 'bridge') {
    const { db, now } = gateway;
    // Nobody plays the other devices, whose silence would raise alerts of its own.
    await db.update(customers).set({ access: 'restricted' });
    await db
      .update(devices)
      .set({ online: false })
      .where(and(isNull(devices.parentId), eq(devices.online, true)));
    gateway.setTime(new Date(now.getTime() + MINUTE_MS));
    const admin = await gateway.signIn('admin');
    const fleet = await TestFleet.create(gateway, admin);
    const hub = await fleet.add(kind);
    const cameras: Unit[] = [];
    while (cameras.length < cameraCount)
      cameras.push(await fleet.add('camera', { parent_id: hub.id }));

    const site = new TestSite(gateway, admin, fleet, hub, cameras);
    await site.beat();
    await site.check();
    await gateway.runJobs();
    await db.delete(outbox);
    return site;
  }

  beat(): Promise<unknown> {
    const reports = this.cameras.map((camera) => ({
      serial: camera.serial,
      online: !this.camerasDown.has(camera),
    }));
    return this.hub.beat({ devices: reports, ...this.report() });
  }

  async check(gateway = this.gateway): Promise<void> {
    await runSweep(gateway);
    await runEngine(gateway);
  }

  /** What is wrong now is reported at once, and then each minute. */
  async pass(minutes: number): Promise<void> {
    for (let minute = 0; minute <= minutes; minute++) {
      if (minute > 0) this.gateway.advance(MINUTE_MS);
      if (!this.isSilent) await this.beat();
      await this.check();
    }
  }

  /** Newest first. */
  async alerts(query: InputOf<'GET /cf/v1/dealer-management/alerts'>['query'] = {}) {
    const { results } = await this.admin.call('GET /cf/v1/dealer-management/alerts', {
      query: { customerId: this.fleet.customerId, ...query },
    });
    return results;
  }

  /** The subjects of a demo user's mail, oldest first. */
  async mail(username = 'admin'): Promise<string[]> {
    const received = await this.gateway.mailTo(`${username}@harborlight.example`);
    return received.map(({ subject }) => subject.replace(/ at Test .*/, '')).reverse();
  }
}
