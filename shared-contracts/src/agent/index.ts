export * from './camera-address';
export * from './labels';
export type { AgentOverview, CameraSource } from './operations';
export type { Assignment, CameraIdentity, Sighting, SourceReport } from './device-api';
export * from './states';
