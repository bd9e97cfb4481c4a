import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { desc, eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app';
import { DEMO_PASSWORD, MAIN_DEALER } from '../demo/accounts';
import { seedDemo } from '../demo/seed';
import { readConfig } from '../platform/config';
import type { Environment } from '../platform/config';
import type { Db } from '../platform/database/database';
import { createLog } from '../platform/log';
import { outbox } from '../platform/mail/tables';
import type { Services } from '../platform/services';
import { prepareServices } from '../prepare';
import { createTestDatabase, POSTGRES_URL } from './databases';
import type { TestDatabase } from './databases';
import { TestClient } from './test-client';

/** When the demo data was seeded, and where every test's clock starts. */
export const TEST_START = new Date('2026-06-15T19:00:00Z');

const TEST_SETTINGS = {
  DEMO: '1',
  PUBLIC_URL: 'http://portal.example',
  SESSION_SECRET: 'a-session-secret-for-tests-only-0000',
  PLATFORM_TOKEN: 'a-platform-token-for-tests-only-0000',
  LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
  RATE_LIMIT: '100000',
  PUBLIC_RATE_LIMIT: '100000',
  API_KEY_RATE_LIMIT: '100000',
};

/** The real gateway on a real database of its own that holds the demo data. No task runs by itself. */
export class TestGateway {
  readonly db: Db;
  readonly anonymous: TestClient;
  readonly operator: TestClient;
  private readonly replicas: TestGateway[] = [];

  private constructor(
    readonly app: FastifyInstance,
    readonly services: Services,
    private readonly source: TestDatabase,
    private readonly time: { now: Date },
  ) {
    this.db = services.database.db;
    this.anonymous = new TestClient(app);
    this.operator = this.anonymous.with({
      authorization: `Bearer ${services.config.PLATFORM_TOKEN}`,
    });
  }

  /** With `DEMO: ''` the database starts empty, as in production. */
  static async start(settings: Environment = {}): Promise<TestGateway> {
    const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'gateway-test-'));
    const config = readConfig({ ...TEST_SETTINGS, DATA_DIR, ...settings });
    const log = createLog(config.LOG_LEVEL);
    const time = { now: TEST_START };
    const seed = async (database: Services['database']): Promise<void> => {
      const demo = await prepareServices(
        {
          config: readConfig({ ...TEST_SETTINGS, DATA_DIR }),
          database,
          log,
          clock: () => TEST_START,
        },
        seedDemo,
      );
      await demo.jobs.close();
    };
    const source = await createTestDatabase(config.demo ? seed : undefined);
    const services = await prepareServices({
      config,
      log,
      database: source.connect(),
      clock: () => time.now,
    });
    return new TestGateway(await buildApp(services), services, source, time);
  }

  /** Only on PostgreSQL. */
  get databaseUrl(): string | undefined {
    return this.source.url;
  }

  get now(): Date {
    return this.time.now;
  }

  setTime(now: Date | string): void {
    this.time.now = new Date(now);
  }

  advance(milliseconds: number): void {
    this.setTime(new Date(this.now.getTime() + milliseconds));
  }

  async signIn(
    username: string,
    tpp = MAIN_DEALER.tpp,
    password = DEMO_PASSWORD,
  ): Promise<TestClient> {
    const { token } = await this.anonymous.call('POST /auth/', {
      body: { tpp, username, password },
    });
    return this.anonymous.with({ authorization: `Bearer ${token}` });
  }

  runJobs(): Promise<void> {
    return this.services.jobs.drain(this.services);
  }

  /** What happens each day by itself. */
  async reconcile(): Promise<void> {
    await this.operator.call('POST /platform/v1/reconciliations', { body: {} });
    await this.runJobs();
  }

  /** Delivers what is waiting, and returns the recipient's mail, newest first. */
  async mailTo(recipient: string): Promise<(typeof outbox.$inferSelect)[]> {
    await this.runJobs();
    return this.db
      .select()
      .from(outbox)
      .where(eq(outbox.recipient, recipient))
      .orderBy(desc(outbox.position));
  }

  /** A second gateway on the same database and clock. Only on PostgreSQL do the two really race. */
  async replica(): Promise<TestGateway> {
    const services = await prepareServices({ ...this.services, database: this.source.connect() });
    const replica = new TestGateway(await buildApp(services), services, this.source, this.time);
    this.replicas.push(replica);
    return replica;
  }

  async stop(): Promise<void> {
    for (const { app, services } of [...this.replicas, this]) {
      await app.close();
      await services.jobs.close();
      if (POSTGRES_URL || services === this.services) await services.database.close();
    }
    rmSync(this.services.config.DATA_DIR, { recursive: true, force: true });
  }
}
