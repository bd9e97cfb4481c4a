import { existsSync } from 'node:fs';
import { chmod, readFile, rename } from 'node:fs/promises';

export async function readJson<Value>(file: string): Promise<Value> {
  return JSON.parse(await readFile(file, 'utf8')) as Value;
}

/** A directory appears whole or not at all. If another process has put the same one there, that stays. */
export async function moveIntoPlace(draft: string, target: string): Promise<void> {
  // A temporary directory is private, and nginx runs as another user.
  await chmod(draft, 0o755);
  await rename(draft, target).catch((error: unknown) => {
    if (!existsSync(target)) throw error;
  });
}
