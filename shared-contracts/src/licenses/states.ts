export const LICENSE_TYPES = ['core_ai', 'advanced_ai', 'cloud_archive'] as const;
export type LicenseType = (typeof LICENSE_TYPES)[number];

/** What a free trial gives, and so the only type of license that converts one. */
export const TRIAL_LICENSE_TYPE: LicenseType = 'core_ai';

export const LICENSE_STATES = ['available', 'assigned', 'expired', 'void'] as const;
export type LicenseState = (typeof LICENSE_STATES)[number];

/** How a camera is covered. The first that applies counts. */
export const COVERAGES = ['licensed', 'trial', 'grace', 'unlicensed'] as const;
export type Coverage = (typeof COVERAGES)[number];

/** What an assignment does for one camera. Only the first three take a license. */
export const ASSIGNMENT_OUTCOMES = ['assign', 'renew', 'convert', 'covered', 'ineligible'] as const;
export type AssignmentOutcome = (typeof ASSIGNMENT_OUTCOMES)[number];

export const takesLicense = (step: { outcome: AssignmentOutcome }): boolean =>
  step.outcome !== 'covered' && step.outcome !== 'ineligible';

/** Why an assignment can't be undone. */
export const UNDO_OBSTACLES = [
  'undo_too_late',
  'undone_before',
  'beneath_renewal',
  'aligned',
] as const;
export type UndoObstacle = (typeof UNDO_OBSTACLES)[number];

export const EXPIRY_WINDOWS = ['30', '60', '90'] as const;
export type ExpiryWindow = (typeof EXPIRY_WINDOWS)[number];

export const MAX_LICENSE_QUANTITY = 100_000;
export const MAX_SELECTED_CAMERAS = 1000;
