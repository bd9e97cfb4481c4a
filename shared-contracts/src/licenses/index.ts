export type {
  AssignmentPlan,
  AssignmentTarget,
  RenewalLine,
  UndoResult,
} from './assignment-operations';
export * from './eligibility';
export * from './labels';
export type { CameraLicenses, HeldLicense, LicenseSummary, PoolEntry } from './operations';
export * from './states';
export * from './terms';
