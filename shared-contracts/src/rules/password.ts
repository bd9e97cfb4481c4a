import type { MessageKey } from '../i18n';
import { PASSWORD_MIN_LENGTH } from './constants';

export interface PasswordRule {
  message: MessageKey;
  holds: (password: string) => boolean;
}

/** The five rules that get a tick mark each. */
export const PASSWORD_RULES: readonly PasswordRule[] = [
  {
    message: 'password.length',
    holds: (password) => Array.from(password).length >= PASSWORD_MIN_LENGTH,
  },
  { message: 'password.lower-case', holds: (password) => /[a-z]/.test(password) },
  { message: 'password.upper-case', holds: (password) => /[A-Z]/.test(password) },
  { message: 'password.number', holds: (password) => /\d/.test(password) },
  { message: 'password.special', holds: (password) => /[!@#$%^&*,.]/.test(password) },
];

export function passwordProblem(password: string): MessageKey | undefined {
  // Sign-in trims the password, so one with outer spaces could never be used.
  if (password !== password.trim()) return 'password.outer-space';
  return PASSWORD_RULES.find((rule) => !rule.holds(password))?.message;
}
