export * from './fields';
export * from './limits';
export type * from './schemas';
