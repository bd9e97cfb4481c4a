import { startWait } from '../system/waits';
import { refusal } from './refusal';

export const tooBusy = refusal({
  status: 429,
  code: 'too_busy',
  wording: 'platform:http.too-busy',
});

interface Holder {
  running: number;
  waiting: Set<() => void>;
}

/** Shares a number of slots. No key holds more than its cap, and a free one goes to whoever holds fewest. */
export class Turns {
  private readonly holders = new Map<string, Holder>();
  private running = 0;

  constructor(
    private readonly name: string,
    private readonly limits: { total: number; each: number },
  ) {}

  /** Without a key, for all of them. */
  waiting(key?: string): number {
    if (key !== undefined) return this.holders.get(key)?.waiting.size ?? 0;
    return [...this.holders.values()].reduce((sum, { waiting }) => sum + waiting.size, 0);
  }

  /** Refuses with a 429 if the turn doesn't come in time. */
  async run<Result>(key: string, patienceMs: number, work: () => Promise<Result>): Promise<Result> {
    const holder = this.holders.get(key) ?? { running: 0, waiting: new Set() };
    this.holders.set(key, holder);
    try {
      await this.waitForSlot(holder, patienceMs).finally(startWait(this.name));
      try {
        return await work();
      } finally {
        holder.running--;
        this.running--;
        // To the back of the line.
        this.holders.delete(key);
        this.holders.set(key, holder);
        this.startNext();
      }
    } finally {
      const isIdle = holder.running === 0 && holder.waiting.size === 0;
      if (isIdle && this.holders.get(key) === holder) this.holders.delete(key);
    }
  }

  private waitForSlot(holder: Holder, patienceMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = setTimeout(() => {
        holder.waiting.delete(start);
        reject(tooBusy());
      }, patienceMs);
      function start(): void {
        clearTimeout(giveUp);
        resolve();
      }
      holder.waiting.add(start);
      this.startNext();
    });
  }

  private startNext(): void {
    if (this.running >= this.limits.total) return;
    let next: Holder | undefined;
    for (const holder of this.holders.values())
      if (holder.waiting.size > 0 && holder.running < (next?.running ?? this.limits.each))
        next = holder;

    const [start] = next?.waiting ?? [];
    if (!next || !start) return;
    next.waiting.delete(start);
    next.running++;
    this.running++;
    start();
  }
}
