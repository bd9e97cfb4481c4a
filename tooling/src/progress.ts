const HEARTBEAT_MS = 10_000;

export const secondsSince = (start: number): string =>
  `${((performance.now() - start) / 1000).toFixed(1)} s`;

/** Says when a step starts, that it is still going, and how long it took. */
export async function step<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const started = performance.now();
  console.log(`  … ${label}`);
  const heartbeat = setInterval(
    () => console.log(`  … ${label} (${secondsSince(started)} so far)`),
    HEARTBEAT_MS,
  );
  try {
    const result = await work();
    console.log(`  ✓ ${label} (${secondsSince(started)})`);
    return result;
  } finally {
    clearInterval(heartbeat);
  }
}
