import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readStorageConfig } from '../config';
import type { Environment, StorageConfig } from '../config';
import { StartupError } from '../startup-error';
import { fileStore } from '../storage/file-store';
import { embeddedEngine } from './embedded-engine';
import type { Engine } from './engine';
import { checksumOf, DATABASE_FILE, readManifest, storedFile, writeManifest } from './manifest';
import type { Manifest } from './manifest';
import { postgresEngine } from './postgres-engine';

const engineOf = async (config: StorageConfig): Promise<Engine> =>
  config.DATABASE_URL
    ? postgresEngine(config, config.DATABASE_DIRECT_URL ?? config.DATABASE_URL)
    : embeddedEngine(config.DATA_DIR);

/** Copies the database and the stored files into a new folder. `missing` are files that the store has lost. */
export async function backUp(
  environment: Environment,
  folder: string,
): Promise<Manifest & { missing: string[] }> {
  const config = readStorageConfig(environment);
  const engine = await engineOf(config);
  // It holds password hashes and customers' details.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0)
    throw new StartupError(`${folder} isn't empty. Name a new folder for each backup.`);

  const createdAt = new Date().toISOString();
  const keys = await engine.dump(path.join(folder, DATABASE_FILE));
  const store = await fileStore(config);
  const files: Manifest['files'] = {};
  for (const key of keys) {
    const content = await store.get(key);
    if (!content) continue;
    const copy = path.join(folder, storedFile(key));
    await mkdir(path.dirname(copy), { recursive: true });
    await writeFile(copy, content, { flush: true });
    files[key] = await checksumOf(copy);
  }

  const manifest: Manifest = {
    format: 1,
    engine: engine.name,
    created_at: createdAt,
    database: await checksumOf(path.join(folder, DATABASE_FILE)),
    files,
  };
  await writeManifest(folder, manifest);
  return { ...manifest, missing: keys.filter((key) => !files[key]) };
}

/** Fills an empty database from a backup. It overwrites nothing, and can be run again after a failure. */
export async function restore(environment: Environment, folder: string): Promise<Manifest> {
  const config = readStorageConfig(environment);
  const manifest = await readManifest(folder);
  const engine = await engineOf(config);
  if (manifest.engine !== engine.name)
    throw new StartupError(
      engine.name === 'embedded'
        ? 'This backup is of PostgreSQL. Set DATABASE_URL.'
        : 'This backup is of the embedded database. Unset DATABASE_URL.',
    );
  await engine.prepareToLoad();

  // The database comes last, because once it is there a second run is refused.
  const store = await fileStore(config);
  for (const key of Object.keys(manifest.files)) {
    const content = await readFile(path.join(folder, storedFile(key)));
    const present = await store.get(key);
    if (!present) await store.put(key, content);
    else if (!present.equals(content))
      throw new StartupError(`The file store already holds another ${key}. Use an empty one.`);
  }
  await engine.load(path.join(folder, DATABASE_FILE));
  return manifest;
}
