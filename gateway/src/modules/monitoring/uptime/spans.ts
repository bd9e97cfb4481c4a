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

/** The parts of the spans that lie inside the other. */
export const within = (spans: Span[], [from, to]: Span): Span[] =>
  spans
    .map(([start, end]): Span => [Math.max(start, from), Math.min(end, to)])
    .filter(([start, end]) => start < end);

/** The same moments, with none covered twice. */
export const union = (spans: Span[]): Span[] =>
  spans.reduce<Span[]>((covered, span) => [...covered, ...without([span], covered)], []);

export const lengthWithin = (spans: Span[], period: Span): number =>
  within(spans, period).reduce((sum, [start, end]) => sum + end - start, 0);
