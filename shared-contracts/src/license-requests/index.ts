export type { LicenseRequest } from './operations';
export * from './states';
