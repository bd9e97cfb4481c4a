export * from './discounts';
export * from './labels';
export type * from './schemas';
export * from './split';
export * from './states';
export * from './terms';
