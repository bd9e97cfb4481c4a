export * from './events';
export * from './interface';
export * from './releases';
export * from './stages';
