import { existsSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { claimEmbedded, embeddedDatabase } from '../database/connect';
import { StartupError } from '../startup-error';
import { storedKeys } from './engine';
import type { Engine } from './engine';

/** Only one process can open the embedded database, so the portal has to be stopped. */
export async function embeddedEngine(dataDir: string): Promise<Engine> {
  const directory = await claimEmbedded(dataDir);

  return {
    name: 'embedded',

    async dump(file) {
      if (!existsSync(directory))
        throw new StartupError(`${dataDir} holds no database. Set DATA_DIR or DATABASE_URL.`);
      const client = await PGlite.create(directory);
      try {
        const archive = await client.dumpDataDir('gzip');
        await writeFile(file, Buffer.from(await archive.arrayBuffer()));
        return await storedKeys(embeddedDatabase(client).runSql);
      } finally {
        await client.close();
      }
    },

    prepareToLoad: () =>
      existsSync(directory)
        ? Promise.reject(
            new StartupError(`${dataDir} already holds a database. Set DATA_DIR to a new folder.`),
          )
        : Promise.resolve(),

    async load(file) {
      const draft = `${directory}.restoring`;
      await rm(draft, { recursive: true, force: true });
      const archive = new Blob([await readFile(file)], { type: 'application/gzip' });
      await (await PGlite.create(draft, { loadDataDir: archive })).close();
      await rename(draft, directory);
    },
  };
}
