import { drizzle } from 'drizzle-orm/node-postgres';
import type { FastifyInstance, InjectOptions } from 'fastify';
import pLimit from 'p-limit';
import pg from 'pg';
import { buildApp } from '../app';
import { features } from '../features';
import { CASING } from '../platform/database/columns';
import type { Database, Db } from '../platform/database/database';
import { runOnPostgres } from '../platform/database/postgres';
import { JobQueue } from '../platform/jobs/jobs';
import { makeNewJobsDue } from '../platform/jobs/pg-boss-tables';
import { createLog } from '../platform/log';
import type { Services } from '../platform/services';
import type { TestGateway } from '../testing';

export interface Answer {
  status: number;
  /** A refusal's `extra.code`. */
  code?: string;
  body: string;
}

/** The gateway's transactions become savepoints of one transaction, which is never committed. */
const AS_SAVEPOINT: Record<string, string> = {
  begin: 'savepoint request',
  'begin read write': 'savepoint request',
  'begin read only': 'savepoint request; set transaction read only',
  commit: 'release request; reset role; reset all',
  rollback: 'rollback to request; release request',
};

/** Runs concurrent transactions in sequence, because on one connection their scopes would mix. */
function insideOneTransaction(client: pg.Client): Db {
  const [queueQuery, queueTransaction] = [pLimit(1), pLimit(1)];
  const connection = {
    query: (query: pg.QueryConfig, values: unknown[]) =>
      queueQuery(() =>
        client.query({ ...query, text: AS_SAVEPOINT[query.text] ?? query.text }, values),
      ),
  };
  const db: Db = drizzle(connection as pg.Client, { casing: CASING });
  const transaction = db.transaction.bind(db);
  db.transaction = (context, config) => queueTransaction(() => transaction(context, config));
  return db;
}

/** Logged for bad input, and no sign of a fault. */
const EXPECTED_WARNINGS = ['error in a browser'];

/** A replica of the gateway whose work is undone, so that every request meets the same data. */
export class RollbackGateway {
  private constructor(
    private readonly app: FastifyInstance,
    private readonly services: Services,
    private readonly client: pg.Client,
    /** Every method and path that it serves, operation or not. */
    readonly routes: { method: string; url: string }[],
    private readonly complaints: string[],
  ) {}

  static async beside(gateway: TestGateway): Promise<RollbackGateway> {
    const client = new pg.Client(gateway.databaseUrl);
    await client.connect();
    const database: Database = {
      ...gateway.services.database,
      db: insideOneTransaction(client),
      runSql: runOnPostgres(client),
      through: () => database,
    };

    const complaints: string[] = [];
    const log = createLog('warn', {
      write(line) {
        const { msg, err } = JSON.parse(line) as { msg: string; err?: Error };
        if (!EXPECTED_WARNINGS.includes(msg)) complaints.push(`${msg}: ${err?.message}`);
      },
    });
    const jobs = new JobQueue(
      database,
      features.flatMap((feature) => feature.jobs ?? []),
      log,
    );
    const services = { ...gateway.services, database, jobs, log };

    const routes: RollbackGateway['routes'] = [];
    const app = await buildApp(services, (instance) =>
      instance.addHook('onRoute', ({ method, url }) => {
        if (method !== 'HEAD') routes.push({ method: String(method), url });
      }),
    );
    return new RollbackGateway(app, services, client, routes, complaints);
  }

  /** Undoes whatever `run` does, and gives what the gateway logged as a warning or an error. */
  async withRollback(run: () => Promise<unknown>): Promise<string[]> {
    this.complaints.length = 0;
    await this.client.query('begin');
    await run().finally(() => this.client.query('rollback'));
    return [...this.complaints];
  }

  /** Within `withRollback`. A reply that breaks off counts as a 500. */
  async send(request: InjectOptions): Promise<Answer> {
    const reply = await this.app.inject(request).catch((error: Error) => error);
    if (reply instanceof Error) return { status: 500, body: reply.message };
    const { statusCode: status, body } = reply;
    return { status, body, code: status < 400 ? undefined : /"code":"(\w+)"/.exec(body)?.[1] };
  }

  /** One request, undone. */
  async try(request: InjectOptions): Promise<Answer> {
    let answer!: Answer;
    await this.withRollback(async () => (answer = await this.send(request)));
    return answer;
  }

  /** Within `withRollback`. */
  async runJobs(): Promise<void> {
    if (!(await makeNewJobsDue(runOnPostgres(this.client)))) return;
    await this.services.jobs
      .drain(this.services)
      .catch((err: unknown) => this.services.log.error({ err }, 'the jobs failed'));
  }

  /** Within `withRollback`. */
  async runTasks(): Promise<void> {
    for (const { name, run } of features.flatMap((feature) => feature.tasks ?? []))
      await run(this.services).catch((err: unknown) => this.services.log.error({ err }, name));
  }

  async stop(): Promise<void> {
    await this.app.close();
    await this.client.end();
  }
}
