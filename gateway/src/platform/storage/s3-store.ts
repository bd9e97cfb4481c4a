import type { StorageConfig } from '../config';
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

  return {
    async put(Key, Body) {
      await client.send(new PutObjectCommand({ Bucket, Key, Body }), inTime());
    },
    async get(Key) {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key }), inTime());
        return Body && Buffer.from(await Body.transformToByteArray());
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        throw error;
      }
    },
    async remove(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key }), inTime());
    },
  };
}
