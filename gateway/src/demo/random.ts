import { createHash } from 'node:crypto';
import { stableId } from '../platform/tokens';

/** The same id for the same name, on every machine. */
export const demoId = stableId;

/** Chance that repeats itself: one seed always gives one sequence. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (
      createHash('sha256').update(`${this.seed} ${this.draws++}`).digest().readUInt32BE() / 2 ** 32
    );
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}
