import { once } from 'node:events';
import { createServer } from 'node:http';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { POOL_NAMES } from '../database/database';
import type { Backlog, Services } from '../services';
import { StartupError } from '../startup-error';
import { gauges } from './gauges';
import { waitSeconds } from './waits';

const LATENCY_BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
/** A scrape matters most while the database is away, so it doesn't wait long for it. */
const BACKLOG_PATIENCE_MS = 2 * SECOND_MS;

function measureRequests(app: FastifyInstance, registers: Registry[]): void {
  const requests = new Counter({
    name: 'portal_http_requests_total',
    help: 'Requests answered',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  const latency = new Histogram({
    name: 'portal_http_request_duration_seconds',
    help: 'Time until the last byte of the reply',
    labelNames: ['method', 'route'],
    buckets: LATENCY_BUCKETS,
    registers,
  });

  app.addHook('onResponse', ({ method, routeOptions: { url } }, reply, done) => {
    // The route's pattern and never the path, so that no caller can add a series.
    const labels = url ? { method, route: url } : { method: 'other', route: 'unmatched' };
    requests.inc({ ...labels, status: reply.statusCode });
    latency.observe(labels, reply.elapsedTime / SECOND_MS);
    done();
  });
}

/** Gives a function that brings the gauges up to date. */
function measureState(
  app: FastifyInstance,
  { database, jobs, config, clock }: Services,
  registers: Registry[],
): () => Promise<void> {
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `portal_${name}`, help, labelNames, registers });
  const websockets = gauge('websockets', 'Open websockets');
  const connections = gauge('database_connections', 'Connections of all pools', 'state');
  const waiting = gauge('database_waiting', 'Calls that wait for a connection');
  const isUp = gauge('database_up', '1 if the database answered this scrape');
  const jobCount = gauge('jobs', 'Unfinished jobs, of all replicas', 'job', 'state');
  const jobDelay = gauge('job_delay_seconds', 'How long the oldest due job has waited', 'job');
  const poolUse = gauge(
    'pool_use',
    "A pool's connections, and the calls that wait",
    'pool',
    'state',
  );
  const ofModules = gauges
    .all()
    .map(({ name, help, read }) => ({ read, metric: gauge(name, help) }));

  async function readDatabase(): Promise<Backlog[]> {
    const context = { db: database.through('probe').db, now: clock(), config, jobs };
    for (const { read, metric } of ofModules) metric.set(await read(context));
    return jobs.backlog();
  }

  return async () => {
    websockets.set(app.websocketServer.clients.size);
    connections.reset();
    waiting.reset();
    for (const pool of POOL_NAMES) {
      const use = database.through(pool).poolUse();
      for (const [state, count] of Object.entries(use)) poolUse.set({ pool, state }, count);
      connections.inc({ state: 'busy' }, use.busy);
      connections.inc({ state: 'idle' }, use.idle);
      waiting.inc(use.waiting);
    }

    const backlog = await Promise.race([
      readDatabase(),
      once(AbortSignal.timeout(BACKLOG_PATIENCE_MS), 'abort').then(() => undefined),
    ]).catch(() => undefined);
    isUp.set(backlog ? 1 : 0);
    jobCount.reset();
    jobDelay.reset();
    for (const { job, delaySeconds, ...counts } of backlog ?? []) {
      jobDelay.set({ job }, delaySeconds);
      for (const [state, count] of Object.entries(counts)) jobCount.set({ job, state }, count);
    }
  };
}

/** Serves `/metrics` on a port of its own, so that no proxy of the portal can expose it. */
export function serveMetrics(app: FastifyInstance, services: Services): void {
  const { HOST, METRICS_PORT } = services.config;
  if (!METRICS_PORT) return;

  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  registry.registerMetric(waitSeconds);
  measureRequests(app, [registry]);
  const refresh = measureState(app, services, [registry]);

  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    refresh()
      .then(() => registry.metrics())
      .then((text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text))
      .catch((err: unknown) => {
        services.log.error({ err }, "couldn't collect the metrics");
        response.writeHead(500).end();
      });
  });

  app.addHook('onReady', async () => {
    await once(server.listen(METRICS_PORT, HOST), 'listening').catch(({ message }: Error) => {
      throw new StartupError(`Can't listen on METRICS_PORT=${METRICS_PORT}: ${message}`);
    });
  });
  app.addHook('onClose', () => server.close().closeAllConnections());
}
