export type * from './keys.generated';
export * from './language';
export type * from './search-keys';
export * from './join-wording';
