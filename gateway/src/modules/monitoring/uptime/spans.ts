/** From one moment to another, in epoch milliseconds. */
export type Span = [start: number, end: number];

/** What is left of the spans once the others are cut out of them. */
export function without(spans: Span[], others: Span[]): Span[] {
  return others.reduce(
    (left, [cutStart, cutEnd]) =>
      left.flatMap(([start, end]): Span[] => {
        const pieces: Span[] = [
          [start, Math.min(end, cutStart)],
          [Math.max(start, cutEnd), end],
        ];
        return pieces.filter(([from, to]) => from < to);
      }),
    spans,
  );
}

export const lengthWithin = (spans: Span[], [from, to]: Span): number =>
  spans.reduce(
    (sum, [start, end]) => sum + Math.max(0, Math.min(end, to) - Math.max(start, from)),
    0,
  );
