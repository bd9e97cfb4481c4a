import type { SearchKind } from '@portal/shared-contracts/search';

/** One row of the results: a screen, or a record that the gateway found. */
export interface Choice {
  kind: SearchKind | 'screen';
  id: string;
  title: string;
  detail: string;
  link: string;
  /** It leads to the list of all the matches of its kind. */
  isMore?: true;
}
