import { createHash } from 'node:crypto';
import path from 'node:path';
import { run } from '@portal/tooling/processes';
import type { Postgres } from '@portal/tooling/servers/postgres';

export const BRIDGES = 2500;
export const CAMERAS_PER_BRIDGE = 40;
export const CUSTOMERS = 500;
export const STORED_ALERTS = 1_000_000;

/** The same id that `id()` gives in the SQL below. */
export const benchId = (name: string): string =>
  createHash('md5')
    .update(name)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

// Bridges start as never heard from, and with a sequence that keeps the simulator off them.
const SEED = `
  create function pg_temp.id(kind text, number int) returns uuid language sql immutable
    return md5(kind || ' ' || number)::uuid;
  create temp table dealer as select id as dealer_id from dealers where tpp_number = 'TP1234567';
  create temp table fleet as
    select n, dealer_id, pg_temp.id('customer', n % ${CUSTOMERS}) as customer_id,
      pg_temp.id('site', n) as site_id, pg_temp.id('bridge', n) as bridge_id
    from dealer, generate_series(0, ${BRIDGES - 1}) n;

  insert into customers (id, dealer_id, name, contact_name, email, stage, access, created_at)
    select customer_id, dealer_id, 'Bench ' || n, 'Bench', n || '@bench.example', 'complete', 'health', now()
    from fleet where n < ${CUSTOMERS};
  insert into sites (id, dealer_id, customer_id, name, timezone, created_at)
    select site_id, dealer_id, customer_id, 'Site ' || n, 'UTC', now() from fleet;
  insert into devices (id, dealer_id, customer_id, site_id, kind, name, serial, token_hash, heartbeat_sequence, created_at)
    select bridge_id, dealer_id, customer_id, site_id, 'bridge', 'Bridge ' || n, 'B' || n,
      encode(sha256(('bench-' || n)::bytea), 'hex'), 1, now() from fleet;
  insert into devices (dealer_id, customer_id, site_id, parent_id, kind, name, serial, online, online_changed_at, last_seen_at, created_at)
    select dealer_id, customer_id, site_id, bridge_id, 'camera', 'Camera ' || c, 'C' || n || '-' || c, true, now(), now(), now()
    from fleet, generate_series(0, ${CAMERAS_PER_BRIDGE - 1}) c;

  set session_replication_role = replica;
  insert into alerts (dealer_id, customer_id, site_id, device_id, type, opened_at, resolved_at)
    select dealer_id, customer_id, site_id, bridge_id,
      (array['box_offline', 'ipc_offline', 'video_loss_started'])[a % 3 + 1],
      now() - (${STORED_ALERTS} - a) * interval '30 seconds' - interval '1 hour',
      now() - (${STORED_ALERTS} - a) * interval '30 seconds'
    from generate_series(1, ${STORED_ALERTS}) a join fleet on n = a % ${BRIDGES} order by a;`;

/** Adds the fleet, and a year of its alerts, to the demo's main dealer. */
export async function seedLargeFleet({ url, programs }: Postgres): Promise<void> {
  // As the superuser, who may leave the foreign keys of a million rows unchecked.
  const asSuperuser = url.replace('//portal@', '//postgres@');
  await run(path.join(programs, 'psql'), [
    asSuperuser,
    '-v',
    'ON_ERROR_STOP=1',
    '-c',
    SEED,
    '-c',
    'vacuum analyze',
  ]);
}
