export * from './first-reads';
export * from './format-1';
export * from './links';
export type * from './navigation';
export * from './paths';
export * from './redirects';
export * from './site-map';
