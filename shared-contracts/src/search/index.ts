export * from './kinds';
export type { MoreResults, SearchResult } from './operations';
export * from './plain-text';
