/** Runs a task at once and then every interval, never twice at the same time. */
export class Ticker {
  private timer: NodeJS.Timeout | undefined;
  private latest = Promise.resolve();
  private next: Promise<void> | undefined;

  constructor(
    private readonly task: () => Promise<void>,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  /** The second run comes at a random point of the interval, which spreads a site's checks. */
  start(intervalMs: number): void {
    const tickIn = (delayMs: number): void => {
      this.timer = setTimeout(() => {
        tickIn(intervalMs);
        void this.run();
      }, delayMs);
    };
    clearTimeout(this.timer);
    tickIn(intervalMs * Math.random());
    void this.run();
  }

  /** Resolves at the end of a run that began after this call. */
  run(): Promise<void> {
    this.next ??= this.latest.then(async () => {
      this.next = undefined;
      if (!this.signal.aborted) await this.task();
    });
    this.latest = this.next;
    return this.next;
  }
}
