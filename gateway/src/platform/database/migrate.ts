import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { StartupError } from '../startup-error';
import type { Database } from './database';
import { createTrigramsIfAllowed } from './trigrams';

/** Applies, in name order and in one transaction, every file that the database hasn't seen. */
export async function migrate(database: Database, directory: string): Promise<void> {
  const names = (await readdir(directory)).filter((name) => name.endsWith('.sql')).sort();

  await database.inSqlTransaction(async (runSql) => {
    await runSql(
      'create table if not exists migrations (name text primary key, checksum text not null)',
    );
    await createTrigramsIfAllowed(runSql);
    const applied = (await runSql('select name, checksum from migrations')).rows as {
      name: string;
      checksum: string;
    }[];

    for (const name of names) {
      const statements = (await readFile(path.join(directory, name), 'utf8')).replaceAll(
        '\r\n',
        '\n',
      );
      const checksum = createHash('sha256').update(statements).digest('hex');
      const earlier = applied.find((migration) => migration.name === name);
      if (!earlier) {
        await runSql(statements);
        await runSql('insert into migrations values ($1, $2)', [name, checksum]);
      } else if (earlier.checksum !== checksum) {
        throw new StartupError(
          `The migration ${name} has changed since it was applied. Restore it, and put the change in a new one.`,
        );
      }
    }
  });
}

/** Stamps a new database as demo or real, and refuses to run one in the other mode. */
export async function claimMode(database: Database, demo: boolean): Promise<void> {
  const mode = demo ? 'demo' : 'real';
  await database.runSql('insert into installation (mode) values ($1) on conflict do nothing', [
    mode,
  ]);
  const [stamp] = (await database.runSql('select mode from installation')).rows as {
    mode: string;
  }[];
  if (stamp?.mode === mode) return;
  throw new StartupError(
    demo
      ? 'This database holds real data, so demo mode refuses it. Unset DEMO, or use another database.'
      : 'This database holds demo data. Set DEMO=1 to run the demo, or use an empty database.',
  );
}
