export * from './invitation-link';
