export type { Plan } from './operations';
export * from './split';
