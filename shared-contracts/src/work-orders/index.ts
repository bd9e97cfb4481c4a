export * from './labels';
export type * from './schemas';
export * from './states';
