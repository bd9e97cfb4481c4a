import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { StorageConfig } from '../config';
import { newToken } from '../tokens';
import { s3Store } from './s3-store';
import type { FileStore } from './store';

function diskStore(directory: string): FileStore {
  const fileOf = (key: string): string => path.join(directory, key);
  return {
    async put(key, content) {
      const draft = `${fileOf(key)}.${newToken()}`;
      await mkdir(path.dirname(draft), { recursive: true });
      await writeFile(draft, content, { flush: true });
      await rename(draft, fileOf(key));
    },
    get: (key) =>
      readFile(fileOf(key)).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return undefined;
        throw error;
      }),
    remove: (key) => rm(fileOf(key), { force: true }),
  };
}

const stores = new WeakMap<StorageConfig, Promise<FileStore>>();

async function openStore(config: StorageConfig): Promise<FileStore> {
  return config.S3_BUCKET
    ? s3Store(config.S3_BUCKET, config)
    : diskStore(path.join(config.DATA_DIR, 'files'));
}

/** S3 when a bucket is set, and DATA_DIR otherwise. */
export function fileStore(config: StorageConfig): Promise<FileStore> {
  const store = stores.get(config) ?? openStore(config);
  stores.set(config, store);
  return store;
}

/** Writes, reads and removes a file, and throws if any of that fails. */
export async function tryFileStore(config: StorageConfig): Promise<void> {
  const store = await fileStore(config);
  const key = `status/${newToken()}`;
  await store.put(key, Buffer.from(key));
  const content = await store.get(key).finally(() => store.remove(key));
  if (content?.toString() !== key) throw new Error("A file that was just stored can't be read");
}

export const bucketName = (config: StorageConfig): string => config.S3_BUCKET ?? 'local';
