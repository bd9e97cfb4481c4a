export type * from './client';
export * from './envelope';
export * from './paths';
