export * from './eligibility';
export * from './labels';
export type { PoolEntry } from './operations';
export * from './states';
