// For screens that work without a signal: what they read is kept, and what they write waits.
export { forgetOfflineData, keepForOffline } from './keep';
export { deliverOutbox, discardWrite, hasUnsentWrites, queueWrite, useOutbox } from './outbox';
export type { QueuedWrite } from './outbox';
