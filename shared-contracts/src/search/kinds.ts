/** In the order in which results come. */
export const SEARCH_KINDS = [
  'customer',
  'site',
  'contact',
  'device',
  'work_order',
  'order',
  'quote',
  'code',
] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export const RESULTS_PER_KIND = 5;
export const MAX_SEARCH_LENGTH = 200;
