import type { MessageKey } from '../i18n';

/** Both travel in `err.ec`. Inactive goes with HTTP 403, because browsers resend on HTTP 408. */
export const LOCKED = 423;
export const INACTIVE = 408;

export function loginErrorKey(status: number): MessageKey {
  if (status === LOCKED) return 'login.locked';
  if (status === INACTIVE) return 'login.inactivated';
  return 'login.error';
}
