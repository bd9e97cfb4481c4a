export * from './labels';
export type { Member } from './operations';
export * from './rules';
