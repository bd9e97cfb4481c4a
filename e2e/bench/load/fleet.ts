import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@portal/tooling/servers/postgres';
import type { Postgres } from '@portal/tooling/servers/postgres';
import { Client } from '../client';
import { prepareDatabase } from '../gateway';
import { runScript } from '../large-fleet';

export const CAMERAS = 40;
const GIVE_UP_MS = 600_000;

/** The timings of production. */
export const REAL_TIMINGS = {
  DEVICE_HEARTBEAT_SECONDS: '60',
  ALERT_OPEN_SECONDS: '300',
  ALERT_RESOLVE_SECONDS: '600',
};

/** `BENCH_SIZE=0.1` gives a quick run on a tenth of the fleet. */
export const sized = (count: number): number =>
  Math.ceil(count * Number(process.env.BENCH_SIZE ?? 1));

/** A condition on devices or alerts: those at the sites that fleet.sql adds. */
export const AT_ADDED_SITE = `site_id in (select id from sites where name ~ '^Site -?[0-9]+$')`;

interface Fleet {
  bridges: number;
  dealers?: number;
  cameras?: number;
  online?: boolean;
}

export async function withFleet<Result>(
  fleet: Fleet,
  work: (postgres: Postgres) => Promise<Result>,
): Promise<Result> {
  const postgres = await startPostgres({ durable: true });
  try {
    await prepareDatabase(postgres.url);
    await runScript(postgres, 'load/fleet.sql', {
      dealers: 1,
      cameras: CAMERAS,
      online: true,
      ...fleet,
    });
    await postgres.query(
      `update fleet_watch set listening_since = now() - interval '1 day', checked_at = now()`,
    );
    return await work(postgres);
  } finally {
    await postgres.stop();
  }
}

/** Asks seldom, so as to take little from what is being measured. */
export async function untilTrue(postgres: Postgres, condition: string): Promise<void> {
  const deadline = Date.now() + GIVE_UP_MS;
  while ((await postgres.query(`select ${condition}`)) !== 't') {
    if (Date.now() > deadline) throw new Error(`This never came true: ${condition}`);
    await sleep(2000);
  }
}

export const IS_AT_REST = `not exists (select from health_reviews where due_at <= now())
  and not exists (select from deferred_heartbeats)
  and not exists (select from pgboss.job where state <= 'active' and start_after <= now())`;

/** Every bridge reports all its cameras online, at an even pace. Gives how late each answer was, in ms. */
export function reportAll(
  origin: string,
  bridges: number,
  sequence: number,
  withinMs: number,
): Promise<number[]> {
  const start = performance.now();
  return Promise.all(
    Array.from({ length: bridges }, async (_, bridge) => {
      const due = (bridge * withinMs) / bridges;
      await sleep(due);
      const devices = Array.from({ length: CAMERAS }, (_, camera) => ({
        serial: `CAM-${bridge}-${camera}`,
        online: true,
        firmware: '2.4.1',
      }));
      await new Client(origin, `bench-${bridge}`).call('/device/v1/heartbeat', {
        sequence,
        devices,
      });
      return performance.now() - start - due;
    }),
  );
}
