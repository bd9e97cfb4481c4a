export * from './areas';
export * from './links';
export * from './menu';
export * from './redirects';
