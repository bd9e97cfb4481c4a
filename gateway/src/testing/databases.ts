import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { readStorageConfig } from '../platform/config';
import { embeddedDatabase } from '../platform/database/connect';
import type { Database } from '../platform/database/database';
import { postgresDatabase } from '../platform/database/postgres';
import { createLog } from '../platform/log';

/** Set by `npm run test:full`. Without it, tests run on PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

const ROOT = path.join(__dirname, '../../..');
const SNAPSHOTS = path.join(ROOT, '.cache/test-databases');

type Fill = (database: Database) => Promise<void>;

export interface TestDatabase {
  /** On PostgreSQL each call opens a pool of its own, as another replica would. */
  connect: () => Database;
  url?: string;
}

async function fingerprint(...directories: string[]): Promise<string> {
  const hash = createHash('sha256').update(await readFile(path.join(ROOT, 'pnpm-lock.yaml')));
  for (const directory of directories) {
    const files = await readdir(path.join(ROOT, directory), { recursive: true });
    for (const file of files.filter((name) => /(?<!\.test)\.(ts|sql)$/.test(name)).sort()) {
      hash.update(await readFile(path.join(ROOT, directory, file)));
    }
  }
  return hash.digest('hex').slice(0, 16);
}

/** PGlite takes seconds to initialise and to seed, and far less to load a snapshot of either. */
async function fromSnapshot(name: string, create: () => Promise<PGlite>): Promise<PGlite> {
  const file = path.join(SNAPSHOTS, `${name}.tar`);
  if (existsSync(file)) return PGlite.create({ loadDataDir: new Blob([await readFile(file)]) });

  const client = await create();
  const draft = `${file}.${process.pid}`;
  await mkdir(SNAPSHOTS, { recursive: true });
  await writeFile(draft, Buffer.from(await (await client.dumpDataDir('none')).arrayBuffer()));
  await rename(draft, file);
  return client;
}

async function onPglite(template?: { name: string; fill: Fill }): Promise<TestDatabase> {
  const blank = async (): Promise<PGlite> =>
    fromSnapshot(`blank_${await fingerprint()}`, () => PGlite.create());
  const filled = async (fill: Fill): Promise<PGlite> => {
    const client = await blank();
    await fill(embeddedDatabase(client));
    return client;
  };
  const database = embeddedDatabase(
    await (template ? fromSnapshot(template.name, () => filled(template.fill)) : blank()),
  );
  return { connect: () => database };
}

async function onPostgres(
  serverUrl: string,
  template?: { name: string; fill: Fill },
): Promise<TestDatabase> {
  const urlOf = (name: string): string => new URL(`/${name}`, serverUrl).href;
  const settings = readStorageConfig({ DATA_DIR: '.' });
  const open = (name: string): Database =>
    postgresDatabase(urlOf(name), settings, createLog('silent'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const server = new pg.Client(serverUrl);
  await server.connect();
  try {
    await server.query(`select pg_advisory_lock(hashtext('test databases'))`);
    if (
      template &&
      !(await server.query('select from pg_database where datname = $1', [template.name])).rowCount
    ) {
      await server.query(`create database ${name}`);
      const draft = open(name);
      await template.fill(draft).finally(draft.close);
      await server.query(`alter database ${name} rename to ${template.name}`);
    }
    await server.query(`create database ${name} template ${template?.name ?? 'template0'}`);
  } finally {
    await server.end();
  }
  return { connect: () => open(name), url: urlOf(name) };
}

/** A database of the test's own: blank, or a copy of what `fill` made of one from today's source. */
export async function createTestDatabase(fill?: Fill): Promise<TestDatabase> {
  const template = fill && {
    fill,
    name: `demo_${await fingerprint('gateway/src', 'gateway/migrations', 'shared-contracts/src')}`,
  };
  return POSTGRES_URL ? onPostgres(POSTGRES_URL, template) : onPglite(template);
}
