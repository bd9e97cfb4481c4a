import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@portal/tooling/free-port';
import { isReady } from '@portal/tooling/servers/gateway';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import { API, Caller, Installation } from './installation';
import { connectLiveClient } from './live-client';

let postgres, installation;

beforeAll(async () => {
  postgres = await startPostgres();
  installation = new Installation({ DEMO: '1', DATABASE_URL: postgres.url });
}, 300_000);
afterAll(async () => {
  await installation.remove();
  await postgres.stop();
});

/** Holds up whatever uses the table, until the returned function is called. */
async function lockTable(table) {
  const statement = `begin; lock ${table}; select pg_sleep(60)`;
  const holder = postgres.query(statement).catch(() => undefined);
  await untilLock(table, "granted and mode = 'AccessExclusiveLock'");
  return async () => {
    await postgres.query(
      `select pg_cancel_backend(pid) from pg_stat_activity where query = '${statement}'`,
    );
    await holder;
  };
}

const untilLock = (table, condition) =>
  waitUntil(`a lock on ${table}`, async () => {
    const locks = `select 1 from pg_locks where relation = '${table}'::regclass and ${condition}`;
    return (await postgres.query(locks)) !== '';
  });

describe('shutdown', () => {
  it('fails readiness, sends tabs elsewhere, and finishes a write and an export', async () => {
    const gateway = await installation.startGateway({
      SHUTDOWN_DELAY_SECONDS: '3',
      SHUTDOWN_TIMEOUT_SECONDS: '60',
    });
    const admin = await Caller.signIn(gateway);
    const [tab, sleepingTab] = [await connectLiveClient(admin), await connectLiveClient(admin)];
    sleepingTab.socket.pause();

    // More than the sockets' buffers hold, so the export is under way for as long as nobody reads it.
    const rows = await postgres.query(`
      insert into deals (dealer_id, user_id, registered_by, state, company, company_key, contact_name, email, cameras, expected_close, note, is_duplicate, created_at)
      select dealer_id, user_id, registered_by, state, 'Bulk' || repeat('x', 4000), 'bulk', contact_name, email, cameras, expected_close, note, false, created_at
      from (select * from deals limit 1) deal, generate_series(1, 6000)`);
    expect(rows).toBe('INSERT 0 6000');
    const exporting = get(`${gateway.url}${API}/deals/export`, { headers: admin.headers });
    const [download] = await once(exporting, 'response');

    const release = await lockTable('carts');
    const write = admin.call(`PUT ${API}/cart`, { note: 'Typed during a deploy' });
    await untilLock('carts', 'not granted');

    const exitCode = gateway.kill('SIGTERM');
    await waitUntil('readiness to fail', async () => !(await isReady(gateway.url)));
    await expect(admin.call('GET /readyz')).rejects.toMatchObject({
      status: 503,
      extra: { code: 'shutting_down' },
    });
    expect(await admin.call('GET /healthz')).toEqual({ status: 'ok' });

    expect(await tab.closeCode).toBe(1012);
    await waitUntil('the port to close', () =>
      admin.send('GET /healthz').then(
        () => false,
        () => true,
      ),
    );
    await release();
    expect(await write).toMatchObject({ note: 'Typed during a deploy' });

    expect(await Promise.race([exitCode, sleep(1500, 'running')])).toBe('running');
    const csv = Buffer.concat(await download.toArray()).toString();
    expect(csv.match(/Bulk/g)).toHaveLength(6000);
    expect(await exitCode).toBe(0);
    sleepingTab.socket.terminate();
  }, 300_000);

  it('cuts off what is left at the deadline, and stores none of it', async () => {
    const gateway = await installation.startGateway({ SHUTDOWN_TIMEOUT_SECONDS: '1' });
    const admin = await Caller.signIn(gateway);
    const release = await lockTable('carts');
    const write = admin.send(`PUT ${API}/cart`, { note: 'Too late' }).catch(() => 'cut off');
    await untilLock('carts', 'not granted');

    expect(await gateway.kill('SIGTERM')).toBe(1);
    expect(gateway.log()).toContain('SHUTDOWN_TIMEOUT_SECONDS');
    expect(await write).toBe('cut off');
    await release();
    expect(await postgres.query(`select count(*) from carts where note = 'Too late'`)).toBe('0');
  });
});

describe('metrics', () => {
  let gateway, admin, metricsUrl;
  const scrape = async () => (await fetch(metricsUrl)).text();

  beforeAll(async () => {
    const [metricsPort, closedPort] = [await freePort(), await freePort()];
    metricsUrl = `http://127.0.0.1:${metricsPort}/metrics`;
    gateway = await installation.startGateway({
      METRICS_PORT: String(metricsPort),
      SMTP_URL: `smtp://127.0.0.1:${closedPort}`,
    });
    admin = await Caller.signIn(gateway);
  });

  it('count requests by route pattern, whatever paths are asked for', async () => {
    const { results } = await admin.call(`GET ${API}/customers?limit=3`);
    for (const { id } of results) {
      await admin.call(`GET ${API}/customers/${id}`);
      await admin.send(`GET /api/${id}`);
      await admin.send(`PATCH /${id}`);
    }

    const metrics = await scrape();
    const route = `method="GET",route="${API}/customers/:id"`;
    expect(metrics).toContain(`portal_http_requests_total{${route},status="200"} 3\n`);
    expect(metrics).toContain(`portal_http_request_duration_seconds_count{${route}} 3\n`);
    expect(metrics).toContain('{method="other",route="unmatched",status="404"} 6\n');
    for (const { id } of results) expect(metrics).not.toContain(id);
  });

  it('show websockets, the pool, the backlog of jobs and the process', async () => {
    const tab = await connectLiveClient(admin);
    await admin.send('POST /pages/forgot-password', { email: 'tech@harborlight.example' });
    const stuckMail = 'portal_jobs{job="deliver-sign-in-mail",state="retrying"} 1\n';
    let metrics;
    await waitUntil('a mail to fail', async () => (metrics = await scrape()).includes(stuckMail));

    expect(metrics).toContain('portal_websockets 1\n');
    expect(metrics).toContain('portal_database_up 1\n');
    expect(metrics).toMatch(/^portal_database_connections\{state="(busy|idle)"\} [1-9]/m);
    expect(metrics).toMatch(/^portal_job_delay_seconds\{job="deliver-sign-in-mail"\} \d+$/m);
    expect(metrics).toMatch(/^portal_wait_seconds_count\{queue="web_pool"\} [1-9]/m);
    expect(metrics).toMatch(/^portal_engine_lag_seconds \d/m);
    expect(metrics).toMatch(/^process_resident_memory_bytes [1-9]/m);
    tab.socket.terminate();
  });

  it("aren't on the portal's port", async () => {
    expect((await admin.send('GET /metrics')).status).toBe(404);
  });

  it('still answer while the database is away, and so does a shutdown', async () => {
    await postgres.crash();
    expect(await scrape()).toContain('portal_database_up 0\n');
    expect(await gateway.kill('SIGTERM')).toBe(0);
  });
});
