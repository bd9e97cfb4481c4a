export * from './labels';
export type { Alert } from './operations';
export * from './states';
