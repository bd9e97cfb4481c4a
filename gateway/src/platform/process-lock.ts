import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import path from 'node:path';

interface Holder {
  pid: number;
  /** Tells a live holder from a stranger that got the same id after a reboot. */
  bootedAt: number;
}

const BOOT_TIME_TOLERANCE_MS = 60_000;
const bootedAt = (): number => Date.now() - uptime() * 1000;
const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function liveHolder(file: string): number | undefined {
  let holder: Holder;
  try {
    holder = JSON.parse(readFileSync(file, 'utf8')) as Holder;
  } catch {
    return undefined;
  }
  if (holder.pid === process.pid) return undefined;
  if (Math.abs(holder.bootedAt - bootedAt()) > BOOT_TIME_TOLERANCE_MS) return undefined;
  try {
    process.kill(holder.pid, 0);
    return holder.pid;
  } catch (error) {
    return codeOf(error) === 'EPERM' ? holder.pid : undefined;
  }
}

/**
 * Takes `file` until this process ends, and returns the id of the process that has it otherwise.
 * A lock left by a killed process is taken over at once.
 */
export function lockForThisProcess(file: string): { heldBy: number } | undefined {
  mkdirSync(path.dirname(file), { recursive: true });
  // Linking a finished file means that nobody ever reads a half-written lock.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ pid: process.pid, bootedAt: bootedAt() } satisfies Holder));
  try {
    for (;;) {
      try {
        linkSync(draft, file);
        process.once('exit', () => rmSync(file, { force: true }));
        return undefined;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
      const heldBy = liveHolder(file);
      if (heldBy) return { heldBy };
      rmSync(file, { force: true });
    }
  } finally {
    rmSync(draft, { force: true });
  }
}
