export * from './labels';
export type { MaintenanceWindow, WindowInput } from './maintenance-operations';
export type { Alert, AlertDetail, AlertEvent, AlertPreferences, DeviceFault } from './operations';
export * from './states';
export type { HealthReport, ReportedFault, UptimeDay } from './uptime-operations';
