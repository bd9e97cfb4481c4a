import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { freePort } from '../free-port';
import { launch, run, stop } from '../processes';
import { waitUntil } from '../wait-until';
import { unprivileged } from './postgres';
import type { Postgres } from './postgres';

export type PgBouncer = Pick<Postgres, 'url' | 'query' | 'stop'>;

/** A throwaway pooler on loopback, in transaction mode. */
export async function startPgBouncer(postgres: Postgres): Promise<PgBouncer> {
  const program = findProgram(['pgbouncer'], ['/usr/sbin']);
  if (!program)
    throw new CommandError(
      'This needs PgBouncer. Install it with: sudo apt-get install -y pgbouncer',
    );
  const directory = mkdtempSync(path.join(tmpdir(), 'portal-pgbouncer-'));
  chmodSync(directory, 0o755);
  const url = new URL(postgres.url);
  const serverPort = url.port;
  url.port = String(await freePort());

  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${serverPort} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${url.port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    // So that one client's transactions really go to different connections.
    'server_round_robin = 1',
  ];
  writeFileSync(path.join(directory, 'pgbouncer.ini'), settings.join('\n'));
  const server = launch(program, ['pgbouncer.ini'], {
    ...unprivileged(),
    cwd: directory,
    stdio: 'ignore',
  });
  const query = async (statement: string): Promise<string> =>
    (await run(path.join(postgres.programs, 'psql'), [url.href, '-XAtc', statement])).trim();
  await waitUntil('PgBouncer', () => query('select 1'));

  return {
    url: url.href,
    query,
    async stop() {
      await stop(server, 'SIGKILL');
      rmSync(directory, { recursive: true });
    },
  };
}
