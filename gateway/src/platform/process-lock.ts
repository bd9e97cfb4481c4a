import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { check, lock } from 'proper-lockfile';

/** A lock that wasn't renewed for this long was left by a killed process. */
const STALE_MS = 10_000;
const RETRY_MS = 250;

interface Holder {
  pid?: number;
  /** Only format version 1 wrote this. It held its lock by this file alone. */
  bootedAt?: number;
}

const readHolder = (file: string): Promise<Holder> =>
  readFile(file, 'utf8')
    .then((text) => JSON.parse(text) as Holder)
    .catch(() => ({}));

function isAnotherProcess(pid: number | undefined): boolean {
  try {
    return !!pid && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Locks `file` until this process ends, or says which process has it. After a crash it waits for the
 * lock to go stale. A process that finds its lock taken over ends with an error.
 */
export async function lockForThisProcess(file: string): Promise<{ heldBy?: number } | undefined> {
  const options = { realpath: false, stale: STALE_MS };
  await mkdir(path.dirname(file), { recursive: true });
  const { pid, bootedAt } = await readHolder(file);
  if (isAnotherProcess(pid) && (bootedAt || (await check(file, options)))) return { heldBy: pid };

  try {
    const retries = { retries: STALE_MS / RETRY_MS + 8, minTimeout: RETRY_MS, factor: 1 };
    await lock(file, { ...options, update: STALE_MS / 5, retries });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    return { heldBy: (await readHolder(file)).pid };
  }
  await writeFile(file, JSON.stringify({ pid: process.pid } satisfies Holder));
  return undefined;
}
