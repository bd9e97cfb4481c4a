export type { Deal } from './deal-operations';
export * from './labels';
export type { Resource, ResourceSection } from './operations';
export * from './states';
export type { Trial } from './trial-operations';
