import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { CACHE_DIR } from '../project';

const BROTLI_CACHE = path.join(CACHE_DIR, 'brotli');

/** Brotli at its best takes seconds, and most of the host's files are the same as last time. */
async function brotliOf(content: Buffer): Promise<string> {
  const cached = path.join(BROTLI_CACHE, createHash('sha256').update(content).digest('hex'));
  if (!existsSync(cached)) {
    await mkdir(BROTLI_CACHE, { recursive: true });
    const draft = `${cached}.${crypto.randomUUID()}`;
    await writeFile(draft, await promisify(brotliCompress)(content));
    await rename(draft, cached);
  }
  return cached;
}

/** Puts a .br and a .gz beside each text file. */
export async function precompress(directory: string): Promise<void> {
  const files = (await readdir(directory)).filter((name) => /\.(js|css|json|svg)$/.test(name));
  await Promise.all(
    files.map(async (name) => {
      const file = path.join(directory, name);
      const content = await readFile(file);
      await copyFile(await brotliOf(content), `${file}.br`);
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
