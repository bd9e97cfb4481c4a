import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { StartupError } from '../startup-error';

const MANIFEST = 'backup.json';
export const DATABASE_FILE = 'database.dump';
export const storedFile = (key: string): string => path.join('files', key);

const manifest = z.object({
  format: z.literal(1),
  engine: z.enum(['PostgreSQL', 'embedded']),
  created_at: z.string(),
  /** SHA-256, as for each file. */
  database: z.string(),
  files: z.record(z.string().regex(/^[\w-]+(\/[\w-]+)*$/), z.string()),
});

export type Manifest = z.output<typeof manifest>;

export async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

/** Written last, so that a backup that was cut short has none. */
export async function writeManifest(folder: string, contents: Manifest): Promise<void> {
  const file = await open(path.join(folder, MANIFEST), 'wx');
  await file.writeFile(JSON.stringify(contents, null, 2));
  await file.sync();
  await file.close();
}

/** Also checks that everything it lists is there, unchanged. */
export async function readManifest(folder: string): Promise<Manifest> {
  const contents = await readFile(path.join(folder, MANIFEST), 'utf8')
    .then((text) => manifest.parse(JSON.parse(text)))
    .catch(() => {
      throw new StartupError(`${folder} holds no finished backup: it has no valid ${MANIFEST}.`);
    });

  const parts = Object.entries(contents.files).map(([key, sum]) => [storedFile(key), sum] as const);
  for (const [name, sum] of [[DATABASE_FILE, contents.database] as const, ...parts]) {
    if ((await checksumOf(path.join(folder, name)).catch(() => undefined)) !== sum)
      throw new StartupError(`The backup is damaged: ${name} is missing or has changed.`);
  }
  return contents;
}
