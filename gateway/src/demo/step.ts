import type { Context } from '../platform/http/context';
import type { Random } from './random';

export interface DemoContext extends Context {
  random: Random;
  /** A moment before the first start; negative days are after it. */
  daysAgo: (days: number) => Date;
}

/** Runs once for each demo database, so a step added later also reaches an older one. */
export interface DemoStep {
  name: string;
  run: (context: DemoContext) => Promise<void>;
}
