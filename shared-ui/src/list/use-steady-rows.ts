import { useState } from 'react';

interface SteadyRows<Row> {
  rows: Row[];
  /** How many rows have arrived and are not shown yet. */
  waiting: number;
  showWaiting: () => void;
}

/**
 * While `isHeld`, keeps back new rows that would push the shown ones down. The shown rows stay up
 * to date, and a new `query` is always answered at once.
 */
export function useSteadyRows<Row extends { id: string }>(
  fresh: Row[] | undefined,
  query: string,
  isHeld: boolean,
): SteadyRows<Row> {
  const [shown, setShown] = useState({ query, rows: fresh });
  const show = (): void => setShown({ query, rows: fresh });
  const [before, now] = [shown.rows ?? [], fresh ?? []];

  const isShown = (row: Row): boolean => before.some(({ id }) => id === row.id);
  const waiting =
    isHeld && shown.query === query
      ? now.slice(0, now.findLastIndex(isShown) + 1 || undefined).filter((row) => !isShown(row))
      : [];

  if (waiting.length === 0 || before.length === 0) {
    if (shown.rows !== fresh || shown.query !== query) show();
    return { rows: now, waiting: 0, showWaiting: show };
  }
  return {
    rows: before.map((row) => now.find(({ id }) => id === row.id) ?? row),
    waiting: waiting.length,
    showWaiting: show,
  };
}
