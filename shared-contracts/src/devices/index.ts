export * from './addresses';
export type { DeviceHealth, Heartbeat } from './device-api';
export type { ImportRow } from '../imports/schemas';
export * from './labels';
export type {
  DetectionArea,
  Device,
  DeviceDetail,
  DeviceSettings,
  LatestCommand,
  Server,
} from './schemas';
export * from './settings';
export * from './states';
