export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that it should be. A miss is reported, and fails nothing. */
  target?: number;
}

/** The default export of each file in `scenarios`. It starts, and stops, whatever it needs. */
export type Scenario = () => Promise<Figure[]>;

export function percentile(values: number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * values.length) - 1] ?? NaN;
}
