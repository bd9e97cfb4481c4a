import path from 'node:path';
import { startPgBouncer } from '@portal/tooling/servers/pgbouncer';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import { API, Caller, Installation } from './installation';
import { connectLiveClient } from './live-client';

// A database as a cloud offers it: behind a pooler, with a private authority, and with pg_trgm listed but refused.
const REFUSE_EXTENSIONS = `
  create schema cloud;
  create function cloud.refuse() returns event_trigger language plpgsql as $$ begin
    raise feature_not_supported using message = 'extension "pg_trgm" is not allow-listed';
  end $$;
  create event trigger refuse on ddl_command_start when tag in ('CREATE EXTENSION')
    execute function cloud.refuse()`;

let postgres, pooler, installation, gateways;

beforeAll(async () => {
  postgres = await startPostgres({ tls: true });
  await postgres.queryAsSuperuser(REFUSE_EXTENSIONS);
  pooler = await startPgBouncer(postgres);
  installation = new Installation({
    DEMO: '1',
    DATABASE_URL: pooler.url,
    DATABASE_DIRECT_URL: `${postgres.url}?sslmode=require`,
    PUBLIC_URL: 'http://portal.example',
    PATH: `${postgres.programs}${path.delimiter}${process.env.PATH}`,
  });
  gateways = await Promise.all([installation.startGateway(), installation.startGateway()]);
}, 300_000);
afterAll(async () => {
  await installation.remove();
  await pooler.stop();
  await postgres.stop();
});

async function adviceOn(name, { url }) {
  const authorization = `Bearer ${installation.settings.PLATFORM_TOKEN}`;
  const { checks } = await new Caller(url, { authorization }).call('GET /platform/v1/doctor');
  return checks.find((check) => check.name === name).fix;
}

it('answers many calls at once, and tells a tab on one gateway of a change on the other', async () => {
  const admin = await Caller.signIn(gateways[0]);
  const lists = await Promise.all(
    Array.from({ length: 12 }, () => admin.call(`GET ${API}/customers?q=marina`)),
  );
  expect(lists.map(({ total }) => total)).toEqual(Array(12).fill(1));

  const tab = await connectLiveClient(admin.at(gateways[1]));
  const customer = { name: 'Pooled', contact_name: 'Sam', email: 'sam@pooled.example' };
  await admin.call(`POST ${API}/customers`, customer);
  await waitUntil('the change', async () => tab.topics.includes('customers'), 20_000);
  tab.socket.close();
  expect(await adviceOn('Live updates from the database', gateways[1])).toBeUndefined();
});

it("keeps its time limits, and leaves none on the pooler's connections", async () => {
  expect(await pooler.query('show statement_timeout')).toBe('0');

  await postgres.query(`
    create function note_limit() returns trigger language plpgsql as $$ begin
      new.contact_name = current_setting('statement_timeout');
      return new;
    end $$;
    create trigger note_limit before insert on customers for each row execute function note_limit()`);
  const admin = await Caller.signIn(gateways[0]);
  const customer = { name: 'Limited', contact_name: 'Sam', email: 'sam@limited.example' };
  await admin.call(`POST ${API}/customers`, customer);
  expect(await postgres.query(`select contact_name from customers where name = 'Limited'`)).toBe(
    '15s',
  );
});

it('adds the search indexes at the first start after pg_trgm is allowed', async () => {
  expect(await adviceOn('The search indexes', gateways[0])).toContain('azure.extensions');

  await postgres.queryAsSuperuser('drop schema cloud cascade');
  await Promise.all(gateways.map((gateway) => gateway.kill()));
  await gateways[0].start();
  expect(await adviceOn('The search indexes', gateways[0])).toBeUndefined();
  const indexes = `select count(*) from pg_indexes where indexdef ~ 'gin_trgm_ops'`;
  expect(await postgres.query(indexes)).toBe('7');
});

it.each([
  ['no direct address', () => '', 'Set DATABASE_DIRECT_URL'],
  ['an unknown authority', () => `${postgres.url}?sslmode=verify-full`, 'sslrootcert=<file>'],
])('refuses to start with %s, and says what to set', async (_, directUrl, advice) => {
  await expect(installation.startGateway({ DATABASE_DIRECT_URL: directUrl() })).rejects.toThrow(
    advice,
  );
});

it.each([
  ['sslmode=no-verify', () => 'sslmode=no-verify'],
  [
    'uselibpqcompat and the authority',
    () => `uselibpqcompat=true&sslmode=verify-full&sslrootcert=${postgres.certificateFile}`,
  ],
])('is backed up with %s', async (name, options) => {
  const settings = { DATABASE_DIRECT_URL: `${postgres.url}?${options()}` };
  const folder = path.join(installation.dataDir, name);
  expect(await installation.npmRun(['backup', folder], settings)).toContain('Backed up');
});
