export type { Incident, SystemStatus } from './operations';
export * from './states';
