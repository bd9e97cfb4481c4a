import { setTimeout as sleep } from 'node:timers/promises';

// A person's call makes several trips to the database, and after each would wait behind whatever
// else this process has to do. So long work pauses between its steps while such a call is answered.

const LONGEST_PAUSE_MS = 100;
const CHECK_EVERY_MS = 2;
/** Long work pauses for at most half of the time, once it has paused for this long. */
const BURST_MS = 500;
const QUIET_AFTER_MS = 3000;

const calls = new Set<object>();
let pause: Promise<void> | undefined;
let mayPauseFrom = -Infinity;
let lastCallAt = -Infinity;

/** Gives the call priority, until `endPriority`. */
export function beginPriority(call: object): void {
  calls.add(call);
  lastCallAt = performance.now();
}

export const endPriority = (call: object): void => void calls.delete(call);

async function waitForCalls(): Promise<void> {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  while (calls.size > 0 && elapsed() < LONGEST_PAUSE_MS) await sleep(CHECK_EVERY_MS);
  mayPauseFrom = Math.max(mayPauseFrom, start - BURST_MS) + 2 * elapsed();
}

/** What long work has to wait for before its next step, if anything. */
export function yieldToPeople(): Promise<void> | undefined {
  if (calls.size > 0 && performance.now() >= mayPauseFrom)
    pause ??= waitForCalls().finally(() => (pause = undefined));
  return pause;
}

/** Whether nobody has called for a while, so that long work can take larger steps. */
export const isQuiet = (): boolean => performance.now() - lastCallAt > QUIET_AFTER_MS;
