export * from './labels';
export type { Resource, ResourceSection } from './operations';
export * from './states';
