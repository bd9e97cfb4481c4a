export * from './fields';
export * from './lists';
export type * from './operation';
export * from './phone';
