import { readFileSync } from 'node:fs';
import type { Postgres } from '@portal/tooling/servers/postgres';
import { percentile } from '../figure';
import type { Scenario } from '../figure';
import { withGateway } from '../gateway';
import { IS_AT_REST, reportAll, sized, untilTrue, withFleet } from '../load/fleet';

const BRIDGES = sized(2500);
/** That of 1,000,000 cameras: 25,000 bridges, once a minute. */
const PER_SECOND = 25_000 / 60;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 3;
const TICKS_PER_SECOND = 100;

/** The fields of Linux's /proc/<pid>/stat from the third on. */
function statOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').map(Number) ?? [];
  } catch {
    // It has ended, and its parent has its time.
    return [];
  }
}

/** The processes' own time, and that of their children who have ended. */
const cpuSeconds = (pids: number[]): number =>
  pids.flatMap((pid) => statOf(pid).slice(11, 15)).reduce((sum, ticks) => sum + ticks, 0) /
  TICKS_PER_SECOND;

async function databaseSeconds(postgres: Postgres): Promise<number> {
  const pids = (await postgres.query('select pid from pg_stat_activity')).split('\n').map(Number);
  const server = pids.map((pid) => statOf(pid)[1]).find(Boolean) ?? NaN;
  return cpuSeconds([server, ...pids]);
}

/** Heartbeats of 40 cameras each that change nothing. All that the gateway does meanwhile counts. */
const scenario: Scenario = () =>
  withFleet({ bridges: BRIDGES }, (postgres) =>
    withGateway(postgres.url, async ({ url, pid }) => {
      await untilTrue(postgres, IS_AT_REST);
      let sequence = 0;
      async function report(rounds: number): Promise<number[]> {
        const lateness: number[] = [];
        for (let round = 0; round < rounds; round++)
          lateness.push(
            ...(await reportAll(url, BRIDGES, ++sequence, (BRIDGES / PER_SECOND) * 1000)),
          );
        return lateness;
      }

      await report(WARM_UP_ROUNDS);
      const before = { gateway: cpuSeconds([pid]), database: await databaseSeconds(postgres) };
      const lateness = await report(ROUNDS);
      const msEach = (seconds: number): number => (seconds * 1000) / lateness.length;
      const gateway = msEach(cpuSeconds([pid]) - before.gateway);
      const database = msEach((await databaseSeconds(postgres)) - before.database);
      return [
        { name: "The gateway's processor time for a heartbeat", value: gateway, unit: 'ms' },
        { name: "The database's", value: database, unit: 'ms' },
        { name: 'Together', value: gateway + database, unit: 'ms', target: 1 },
        {
          name: 'Heartbeats for each processor second',
          value: 1000 / (gateway + database),
          unit: '',
        },
        { name: 'Answer, p95', value: percentile(lateness, 95), unit: 'ms' },
      ];
    }),
  );

export default scenario;
