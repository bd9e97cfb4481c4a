const HEARTBEAT_MS = 10_000;

/** Says when a step starts, that it is still going, and how long it took. */
export async function step<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const started = performance.now();
  const elapsed = (): string => `${((performance.now() - started) / 1000).toFixed(1)} s`;
  console.log(`  … ${label}`);
  const heartbeat = setInterval(
    () => console.log(`  … ${label} (${elapsed()} so far)`),
    HEARTBEAT_MS,
  );
  try {
    const result = await work();
    console.log(`  ✓ ${label} (${elapsed()})`);
    return result;
  } finally {
    clearInterval(heartbeat);
  }
}
