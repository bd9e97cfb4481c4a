import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { StorageConfig } from '../config';
import { addressForLibpq } from '../database/address';
import { openDatabase } from '../database/connect';
import type { RunSql } from '../database/database';
import { DEALER_ROLE } from '../database/scope';
import { createLog } from '../log';
import { StartupError } from '../startup-error';
import { storedKeys } from './engine';
import type { Engine } from './engine';

/** A role belongs to the cluster, so no dump has it, though the grants and policies name it. */
const PROVIDE_ROLE = `do $$
begin
  if not exists (select from pg_roles where rolname = '${DEALER_ROLE}') then
    create role ${DEALER_ROLE} nologin;
  end if;
  begin
    grant ${DEALER_ROLE} to current_user;
  exception when insufficient_privilege then
    if not pg_has_role('${DEALER_ROLE}', 'member') then raise; end if;
  end;
end $$`;

/** An extension's own tables and views, which a hosted database may come with, don't count. */
const ANY_TABLE = `
  select relname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where nspname !~ '^pg_' and nspname <> 'information_schema' and relkind in ('r', 'p', 'v', 'm')
    and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
  limit 1`;

async function runClient(program: string, databaseUrl: string, args: string[]): Promise<void> {
  // Anyone on the machine can read a command line.
  const url = new URL(addressForLibpq(databaseUrl));
  const password = url.password && { PGPASSWORD: decodeURIComponent(url.password) };
  url.password = '';

  await promisify(execFile)(program, [`--dbname=${url.href}`, '--no-password', ...args], {
    env: { ...process.env, ...password },
  }).catch(({ code, stderr }: { code: unknown; stderr: string }) => {
    throw new StartupError(
      code === 'ENOENT'
        ? `This needs ${program} on PATH, in the server's version. On Debian: sudo apt-get install -y postgresql-client`
        : `${program} failed:\n${stderr.trim()}`,
    );
  });
}

export function postgresEngine(config: StorageConfig, databaseUrl: string): Engine {
  async function connected<Result>(context: (runSql: RunSql) => Promise<Result>): Promise<Result> {
    const database = await openDatabase(config, createLog('silent'));
    return context(database.through('setup').runSql).finally(database.close);
  }

  return {
    name: 'PostgreSQL',

    dump: (file) =>
      connected(async (runSql) => {
        await runClient('pg_dump', databaseUrl, ['--format=custom', `--file=${file}`]);
        // After the dump, so that a logo that arrived meanwhile is there too.
        return storedKeys(runSql);
      }),

    prepareToLoad: () =>
      connected(async (runSql) => {
        const [table] = (await runSql(ANY_TABLE)).rows as { relname: string }[];
        if (table)
          throw new StartupError(
            `The database at DATABASE_URL isn't empty: it has the table ${table.relname}. Restore into a new database, before any gateway starts on it.`,
          );
        await runSql(PROVIDE_ROLE).catch(({ message }: Error) => {
          throw new StartupError(
            `The database's user needs CREATEROLE, or to be a member of ${DEALER_ROLE}: ${message}`,
          );
        });
      }),

    async load(file) {
      const options = ['--single-transaction', '--no-owner', '--no-comments'];
      await runClient('pg_restore', databaseUrl, [...options, file]);
      // A dump has no statistics, and without them the first plans are poor.
      await connected((runSql) => runSql('analyze'));
    },
  };
}
