import type { RunSql } from '../database/database';
import { StartupError } from '../startup-error';
import type { Manifest } from './manifest';

/** What backup and restore need of a database. */
export interface Engine {
  name: Manifest['engine'];
  /** Writes the database to the file, and gives the keys of the stored files that it refers to. */
  dump: (file: string) => Promise<string[]>;
  /** Refuses, naming the cause, unless the database is empty and can take a dump. */
  prepareToLoad: () => Promise<void>;
  /** Entirely or not at all. */
  load: (file: string) => Promise<void>;
}

export async function storedKeys(runSql: RunSql): Promise<string[]> {
  const { rows } = await runSql(`select from pg_tables where tablename = 'uploads'`);
  if (rows.length === 0) throw new StartupError("This database holds none of the portal's data.");
  const uploads = (await runSql('select key from uploads')).rows as { key: string }[];
  return uploads.map(({ key }) => key);
}
