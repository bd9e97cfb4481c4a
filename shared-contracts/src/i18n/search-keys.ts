import type { SearchKind } from '../search/kinds';

/** Format version 1 kept these in the host. A remote's manifest now labels its screens. */
export type SearchScreenKey =
  | 'screen.new-customer'
  | 'screen.upgrades'
  | 'screen.maintenance'
  | 'screen.reports'
  | 'screen.notifications'
  | 'screen.trials'
  | 'screen.deals'
  | 'screen.new-code';

export type SearchKey =
  | `kind.${SearchKind | 'screen'}`
  | 'placeholder'
  | 'results'
  | 'more'
  | 'more-hint'
  | 'searching'
  | 'no-match'
  | 'no-match-hint'
  | 'key.move'
  | 'key.open';
