import type { ListPage } from '@portal/shared-contracts/api';
import { useState } from 'react';

interface SteadyRows<Row> {
  /** The rows to show, with the total that goes with them. */
  result: ListPage<Row> | undefined;
  /** How many rows have arrived and are not shown yet. */
  waiting: number;
  showWaiting: () => void;
}

/** How many new rows would push the shown ones down. None, if rows have also left the list. */
function countWaiting<Row extends { id: string }>(
  shown: ListPage<Row>,
  latest: ListPage<Row>,
): number {
  if (shown.results.length === 0) return 0;
  const isShown = (row: Row): boolean => shown.results.some(({ id }) => id === row.id);
  const lastShown = latest.results.findLastIndex(isShown);
  const above = lastShown === -1 ? latest.results : latest.results.slice(0, lastShown);
  const arrived = above.filter((row) => !isShown(row)).length;
  // Only the total tells a row that has left from one that was pushed to the next page.
  const hasLostRows = latest.total_capped ? lastShown === -1 : latest.total < shown.total + arrived;
  return hasLostRows ? 0 : arrived;
}

/**
 * While `isFrozen`, keeps back new rows that would push the shown ones down. While `isPinned`, no row
 * comes or goes. The shown rows stay up to date, and the rows of a new `query` always show at once.
 */
export function useSteadyRows<Row extends { id: string }>(
  fresh: ListPage<Row> | undefined,
  query: string,
  { isFrozen, isPinned }: { isFrozen: boolean; isPinned: boolean },
): SteadyRows<Row> {
  const [shown, setShown] = useState({ query, page: fresh });
  const show = (): void => setShown({ query, page: fresh });

  if (fresh && shown.page && shown.query === query) {
    const waiting = isFrozen ? countWaiting(shown.page, fresh) : 0;
    if (waiting > 0 || isPinned) {
      const results = shown.page.results.map(
        (row) => fresh.results.find(({ id }) => id === row.id) ?? row,
      );
      return { result: { ...shown.page, results }, waiting, showWaiting: show };
    }
  }
  if (shown.page !== fresh || shown.query !== query) show();
  return { result: fresh, waiting: 0, showWaiting: show };
}
