import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import pg from 'pg';
import type { Config } from '../config';
import { yieldToPeople } from '../system/priority';
import { startWait } from '../system/waits';
import type { PoolName } from './database';
import type { Settings } from './drizzle-pool';

/** Well within the 30 s that the portal waits. */
export const CONNECT_PATIENCE_MS = 10 * SECOND_MS;

/** A new connection is slow until it has read the catalogs. Load balancers drop silent ones after four minutes. */
const KEEP_IDLE_MS = 3 * MINUTE_MS;

export type PoolSettings = Pick<
  Config,
  | 'DATABASE_DIRECT_URL'
  | 'WEB_POOL_SIZE'
  | 'DEVICE_POOL_SIZE'
  | 'WORKER_POOL_SIZE'
  | 'STATEMENT_TIMEOUT_SECONDS'
>;

/** 0 seconds is no limit. */
interface Limits {
  size: number;
  statementSeconds: number;
  lockSeconds: number;
}

export function poolLimits(settings: PoolSettings): Record<PoolName, Limits> {
  const seconds = settings.STATEMENT_TIMEOUT_SECONDS;
  return {
    web: { size: settings.WEB_POOL_SIZE, statementSeconds: seconds, lockSeconds: 10 },
    device: { size: settings.DEVICE_POOL_SIZE, statementSeconds: seconds, lockSeconds: 3 },
    worker: { size: settings.WORKER_POOL_SIZE, statementSeconds: 4 * seconds, lockSeconds: 10 },
    probe: { size: 3, statementSeconds: 5, lockSeconds: 5 },
    // A migration takes as long as it takes, and a second replica waits for it.
    setup: { size: 3, statementSeconds: 0, lockSeconds: 0 },
  };
}

type OnConnected = Parameters<pg.Pool['connect']>[0];

/** A pooler may send the next statement to another of the server's connections, which lacks the prepared one. */
function withoutName([query, ...rest]: unknown[]): unknown[] {
  const isPrepared = typeof query === 'object' && query !== null && 'name' in query;
  return [isPrepared ? { ...query, name: undefined } : query, ...rest];
}

function clientOf(pool: PoolName, isBehindPooler: boolean): typeof pg.Client {
  // Their statements wait while a person's call is being answered.
  const yields = pool === 'worker' || pool === 'device';
  return class extends pg.Client {
    override query(...given: unknown[]): never {
      const input = isBehindPooler ? withoutName(given) : given;
      const send = (): unknown => super.query(...(input as [string]));
      return ((yields ? yieldToPeople()?.then(send) : undefined) ?? send()) as never;
    }
  };
}

const settingsFor = (limits: Limits): Settings => ({
  statement_timeout: `${limits.statementSeconds}s`,
  lock_timeout: `${limits.lockSeconds}s`,
  // Compiling a query takes longer than running it.
  jit: 'off',
  // The default is the cost of a page on a spinning disk.
  random_page_cost: '1.1',
  max_parallel_workers_per_gather: '0',
});

/** Statements, since a connection pooler would refuse these as startup parameters. */
const forSession = (settings: Settings): string =>
  Object.entries(settings)
    .map(([name, value]) => `set ${name} = '${value}'`)
    .join('; ');

/** A pool whose connections have time limits, and whose callers' waits are measured. */
export class LimitedPool extends pg.Pool {
  /** Behind a pooler, a session's settings would pass to other clients, so each transaction makes its own. */
  readonly transactionSettings?: Settings;

  constructor(
    private readonly name: PoolName,
    connection: pg.ClientConfig,
    limits: Limits,
    isBehindPooler: boolean,
  ) {
    const settings = isBehindPooler ? 'select 1' : forSession(settingsFor(limits));
    super({
      ...connection,
      max: limits.size,
      idleTimeoutMillis: KEEP_IDLE_MS,
      Client: clientOf(name, isBehindPooler),
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it.
      onConnect: (client) => prepareClient(client, settings),
    });
    if (isBehindPooler) this.transactionSettings = settingsFor(limits);
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: OnConnected): void;
  override connect(callback?: OnConnected): Promise<pg.PoolClient> | void {
    const endWait = startWait(`${this.name}_pool`);
    if (!callback) return super.connect().finally(endWait);
    super.connect((...result) => {
      endWait();
      callback(...result);
    });
  }
}

async function prepareClient(client: pg.ClientBase, settings: string): Promise<void> {
  // Without an error listener, a database restart would end the process.
  client.on('error', () => undefined);
  await client.query({ text: settings, query_timeout: CONNECT_PATIENCE_MS } as pg.QueryConfig);
}
