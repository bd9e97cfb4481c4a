import { setTimeout as sleep } from 'node:timers/promises';

/** Another replica may take the dealer's next batch, and then this one hears no more of it. */
const FORGET_AFTER_MS = 2000;
const CHECK_EVERY_MS = 50;

/** By dealer: when an urgent batch last left work behind. */
const backlogs = new Map<string, number>();

export function noteBacklog(dealerId: string, hasMore: boolean): void {
  if (hasMore) backlogs.set(dealerId, performance.now());
  else backlogs.delete(dealerId);
}

function hasBacklog(): boolean {
  for (const [dealerId, notedAt] of backlogs)
    if (performance.now() - notedAt > FORGET_AFTER_MS) backlogs.delete(dealerId);
  return backlogs.size > 0;
}

/** Pauses while urgent work has a backlog, but never so long that the caller's work stands still. */
export async function yieldToBacklog(): Promise<void> {
  const end = performance.now() + FORGET_AFTER_MS;
  while (hasBacklog() && performance.now() < end) await sleep(CHECK_EVERY_MS);
}
