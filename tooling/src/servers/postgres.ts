import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { freePort } from '../free-port';
import { launch, run, stop } from '../processes';
import type { Subprocess } from '../processes';
import { waitUntil } from '../wait-until';

export interface Postgres {
  /** Of a user who owns the databases and isn't a superuser, as in production. */
  url: string;
  /** The directory of its programs, such as pg_dump. */
  programs: string;
  /** What psql prints for the statement, without headings. */
  query: (statement: string) => Promise<string>;
  queryAsSuperuser: (statement: string) => Promise<string>;
  /** With `tls`, its certificate, which is its own authority. */
  certificateFile: string;
  /** Stops in immediate mode, so that `start` has to recover from the log. */
  crash: () => Promise<void>;
  start: () => Promise<void>;
  stop: () => Promise<void>;
}

const SELF_SIGNED =
  'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms(): string {
  const debian = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).map((version) => path.join(DEBIAN_VERSIONS, version, 'bin'))
    : [];
  const initdb = findProgram(['initdb'], debian);
  if (!initdb)
    throw new CommandError(
      'This needs PostgreSQL 15 or later. Install it with: sudo apt-get install -y postgresql',
    );
  return path.dirname(realpathSync(initdb));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway server on loopback. `durable` keeps fsync on, for measurements and crash tests. */
export async function startPostgres({ durable = false, tls = false } = {}): Promise<Postgres> {
  const programs = findPrograms();
  const directory = mkdtempSync(path.join(tmpdir(), 'portal-postgres-'));
  const user = unprivileged();
  if (user) chownSync(directory, user.uid, user.gid);
  const asUser = { ...user, cwd: directory };
  const port = await freePort();

  await run(
    path.join(programs, 'initdb'),
    [
      '-D',
      directory,
      '-U',
      'postgres',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--locale=C.UTF-8',
      '--no-sync',
    ],
    asUser,
  );
  if (tls) await run('openssl', SELF_SIGNED.split(' '), asUser);
  const settings = {
    ssl: tls ? 'on' : 'off',
    listen_addresses: '127.0.0.1',
    port,
    unix_socket_directories: directory,
    max_connections: 200,
    // Those of a small production server. Memory is taken only as it is used.
    shared_buffers: '1GB',
    max_wal_size: '4GB',
    fsync: durable ? 'on' : 'off',
  };
  const urlOf = (role: string, database = role): string =>
    `postgres://${role}@127.0.0.1:${port}/${database}`;
  const psql = async (role: string, statement: string, database = role): Promise<string> =>
    (await run(path.join(programs, 'psql'), [urlOf(role, database), '-XAtc', statement])).trim();

  let server: Subprocess;
  async function start(): Promise<void> {
    const options = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    server = launch(path.join(programs, 'postgres'), ['-D', directory, ...options], {
      ...asUser,
      stdio: 'ignore',
    });
    await waitUntil('PostgreSQL', () => psql('postgres', 'select 1'));
  }

  await start();
  await psql('postgres', 'create role portal login createdb createrole');
  await psql('postgres', 'create database portal owner portal');

  return {
    url: urlOf('portal'),
    programs,
    query: (statement) => psql('portal', statement),
    queryAsSuperuser: (statement) => psql('postgres', statement, 'portal'),
    certificateFile: path.join(directory, 'server.crt'),
    crash: () => stop(server, 'SIGQUIT'),
    start,
    async stop() {
      await stop(server, 'SIGINT');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
