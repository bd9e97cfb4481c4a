export type { AlertDelivery } from './delivery';
export type { AlertIncident } from './incident-operations';
export * from './labels';
export type { MaintenanceWindow, WindowInput } from './maintenance-operations';
export type { Alert, AlertDetail, AlertEvent, AlertPreferences, DeviceFault } from './operations';
export * from './severity';
export * from './states';
export type { HealthReport, ReportedFault, UptimeDay } from './uptime-operations';
export * from './site-time';
