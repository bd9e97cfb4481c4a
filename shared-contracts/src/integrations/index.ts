export type { Channel } from './channel-operations';
export type { ContactMethods } from './contact-operations';
export type { Failure } from './fields';
export * from './labels';
export * from './states';
