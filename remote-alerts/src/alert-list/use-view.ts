import { DAY_MS } from '@portal/shared-contracts/rules';
import { usePreferences, useSearchParams } from '@portal/shared-ui/core';
import { dayIn } from '../parts/day-in';

export const VIEWS = ['open', 'friday', 'all'] as const;
export type View = (typeof VIEWS)[number];

const FRIDAY = 5;
/** These say for themselves which alerts they want, resolved ones included. */
const WIDENING_FILTERS = ['state', 'period', 'range'];
/** Whoever looks for a place or a device wants its own alert, and not the incident around it. */
const NARROWING_FILTERS = ['customerId', 'siteId', 'q'];

/** From the last Friday before today, up to today. */
export function sinceFriday(now: Date, timeZone: string): [string, string] {
  const today = dayIn(now, timeZone);
  const midnight = new Date(today);
  const daysBack = (midnight.getUTCDay() + 7 - FRIDAY) % 7 || 7;
  return [new Date(midnight.getTime() - daysBack * DAY_MS).toISOString().slice(0, 10), today];
}

interface ViewState {
  view: View;
  choose: (view: View) => void;
  /** What the view adds to the list's own filters. */
  query: { state?: 'open' };
  defaultSort: '-severity' | '-opened_at';
  collapsesIncidents: boolean;
}

/** Which alerts the screen shows. Like the list's filters, this lives in the URL. */
export function useView(): ViewState {
  const [parameters, setParameters] = useSearchParams();
  const weekend = sinceFriday(new Date(), usePreferences().timeZone);
  const hasAny = (names: string[]): boolean => names.some((name) => parameters.has(name));

  function currentView(): View {
    if (parameters.getAll('range').join() === weekend.join()) return 'friday';
    const isAboutThePast = parameters.get('state') === 'resolved' || hasAny(['period', 'range']);
    return isAboutThePast || parameters.get('view') === 'all' ? 'all' : 'open';
  }

  function choose(chosen: View): void {
    const next = new URLSearchParams(parameters);
    for (const name of [...WIDENING_FILTERS, 'view', 'sort', 'page']) next.delete(name);
    if (chosen === 'all') next.set('view', 'all');
    if (chosen === 'friday') for (const day of weekend) next.append('range', day);
    setParameters(next);
  }

  const view = currentView();
  return {
    view,
    choose,
    query: view === 'open' && !parameters.has('state') ? { state: 'open' } : {},
    defaultSort: view === 'all' ? '-opened_at' : '-severity',
    collapsesIncidents: !hasAny(NARROWING_FILTERS),
  };
}
