import type { SearchKind } from '../search/kinds';

/** The screens that have no entry in the menu. */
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
  | SearchScreenKey
  | `kind.${SearchKind | 'screen'}`
  | 'placeholder'
  | 'results'
  | 'searching'
  | 'no-match'
  | 'no-match-hint'
  | 'key.move'
  | 'key.open';
