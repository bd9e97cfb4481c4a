import { setTimeout as sleep } from 'node:timers/promises';
import type { Services, Task } from '../services';

/** Repeats each task until the returned function is called, which waits for those under way. */
export function runTasks(tasks: readonly Task[], services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  const loops = tasks.map(async ({ name, everyMs, run }) => {
    while (!signal.aborted) {
      await run(services).catch((err: unknown) =>
        services.log.error({ err, task: name }, 'a task failed'),
      );
      await sleep(everyMs, undefined, { signal: AbortSignal.any([signal]) }).catch(() => undefined);
    }
  });

  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
