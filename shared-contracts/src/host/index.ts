export * from './events';
export * from './interface';
export * from './prerendered';
export * from './releases';
export * from './stages';
