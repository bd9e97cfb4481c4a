import { useState } from 'react';

interface SteadyRows<Row> {
  rows: Row[];
  /** How many rows have arrived and are not shown yet. */
  waiting: number;
  showWaiting: () => void;
}

/** The new rows that would push a shown row down. If no shown row is left, that is all of them. */
function newRowsAbove<Row extends { id: string }>(shown: Row[], latest: Row[]): Row[] {
  const isShown = (row: Row): boolean => shown.some(({ id }) => id === row.id);
  const lastShown = latest.findLastIndex(isShown);
  if (lastShown === -1) return latest;
  return latest.slice(0, lastShown).filter((row) => !isShown(row));
}

/**
 * While `isFrozen`, keeps back new rows that would push the shown ones down. The shown rows stay up
 * to date, and the rows of a new `query` always show at once.
 */
export function useSteadyRows<Row extends { id: string }>(
  fresh: Row[] | undefined,
  query: string,
  isFrozen: boolean,
): SteadyRows<Row> {
  const [shown, setShown] = useState({ query, rows: fresh });
  const show = (): void => setShown({ query, rows: fresh });
  const shownRows = shown.rows ?? [];
  const latestRows = fresh ?? [];
  const waiting = isFrozen && shown.query === query ? newRowsAbove(shownRows, latestRows) : [];

  if (waiting.length === 0 || shownRows.length === 0) {
    if (shown.rows !== fresh || shown.query !== query) show();
    return { rows: latestRows, waiting: 0, showWaiting: show };
  }
  return {
    rows: shownRows.map((row) => latestRows.find(({ id }) => id === row.id) ?? row),
    waiting: waiting.length,
    showWaiting: show,
  };
}
