export * from './labels';
export type { Customer, Site } from './operations';
export * from './states';
