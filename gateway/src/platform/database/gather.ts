import { setTimeout as sleep } from 'node:timers/promises';

const MAX_ITEMS = 200;
/** Only once calls have begun to overlap. A lone call never waits. */
const LINGER_MS = 60;

interface Call<Item, Result> {
  item: Item;
  resolve: (result: Result | undefined) => void;
  reject: (error: unknown) => void;
}

/** Lets calls that arrive together share one statement. `runAll` answers in the order of the items. */
export function gather<Item, Result>(
  runAll: (items: Item[]) => Promise<(Result | undefined)[]>,
): (item: Item) => Promise<Result | undefined> {
  const waiting: Call<Item, Result>[] = [];
  let isRunning = false;

  async function runWaiting(): Promise<void> {
    isRunning = true;
    while (waiting.length > 0) {
      const calls = waiting.splice(0, MAX_ITEMS);
      await runAll(calls.map(({ item }) => item)).then(
        (results) => calls.forEach(({ resolve }, index) => resolve(results[index])),
        (error: unknown) => calls.forEach(({ reject }) => reject(error)),
      );
      if (calls.length + waiting.length > 1 && waiting.length < MAX_ITEMS) await sleep(LINGER_MS);
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isRunning) void runWaiting();
    });
}
