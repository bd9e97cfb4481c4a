import type { UserStatus } from '../profile';

/** A lock or a deactivation is the operator's, and suspending then resuming must not lift it. */
export const canSuspend = (status: UserStatus): boolean =>
  status === 'active' || status === 'invited';
