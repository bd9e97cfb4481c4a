export { keyAccessNeeded } from './grants';
export { KEY_ACCESS_LABELS, KEY_STATE_LABELS } from './labels';
export type { ApiKey } from './operations';
export * from './states';
