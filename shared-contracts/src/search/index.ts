export * from './kinds';
export type { SearchResult } from './operations';
