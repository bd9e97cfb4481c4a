import type { StorageConfig } from '../config';
import { StartupError } from '../startup-error';
import { newToken } from '../tokens';
import type { FileStore } from './store';

/** Within the 30 s that the portal waits. */
const PATIENCE_MS = 20_000;

export async function s3Store(Bucket: string, config: StorageConfig): Promise<FileStore> {
  // The SDK is slow to load, and most installations that start often don't use it.
  const { DeleteObjectCommand, GetObjectCommand, NoSuchKey, PutObjectCommand, S3Client } =
    await import('@aws-sdk/client-s3');
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = config;
  const client = new S3Client({
    region: config.S3_REGION,
    endpoint: config.S3_ENDPOINT,
    // Servers other than Amazon's rarely have a host name for each bucket.
    forcePathStyle: config.S3_ENDPOINT !== undefined,
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined,
  });
  const inTime = () => ({ abortSignal: AbortSignal.timeout(PATIENCE_MS) });

  async function put(Key: string, Body: Buffer): Promise<void> {
    await client.send(new PutObjectCommand({ Bucket, Key, Body }), inTime());
  }

  async function read(Key: string): Promise<Buffer | undefined> {
    const { Body } = await client.send(new GetObjectCommand({ Bucket, Key }), inTime());
    return Body && Buffer.from(await Body.transformToByteArray());
  }

  async function remove(Key: string): Promise<void> {
    await client.send(new DeleteObjectCommand({ Bucket, Key }), inTime());
  }

  /** Tries it with a file that is certainly there. */
  async function mayReadBeside(key: string): Promise<boolean> {
    const probe = `${key}.${newToken()}`;
    try {
      await put(probe, Buffer.from(probe));
      await read(probe).finally(() => remove(probe));
      return true;
    } catch {
      return false;
    }
  }

  async function get(key: string): Promise<Buffer | undefined> {
    try {
      return await read(key);
    } catch (error) {
      if (error instanceof NoSuchKey) return undefined;
      if ((error as Error).name !== 'AccessDenied') throw error;
      // Without the ListBucket permission, S3 answers for a missing file as for a forbidden one.
      if (await mayReadBeside(key)) return undefined;
      throw new StartupError(
        `The S3 credentials may not read ${key} in ${Bucket}, or it is missing. They need the GetObject, PutObject and DeleteObject permissions.`,
      );
    }
  }

  return { put, get, remove };
}
