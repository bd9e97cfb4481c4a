import type { MessageKey } from '../i18n';
import { MAX_LOGO_BYTES, MAX_ORDER_CENTS } from './constants';

export const LOGO_TYPES = ['image/jpeg', 'image/png'] as const;

export function logoProblem(file: { type: string; size: number }): MessageKey | undefined {
  if (!LOGO_TYPES.some((type) => type === file.type)) return 'logo.wrong-type';
  return file.size > MAX_LOGO_BYTES ? 'logo.too-large' : undefined;
}

export function orderTotalProblem(totalCents: number): MessageKey | undefined {
  return totalCents > MAX_ORDER_CENTS ? 'license.amount-too-large' : undefined;
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    // Newer engines also accept bare offsets, which know nothing of daylight saving time.
    return /^[A-Za-z]/.test(name);
  } catch {
    return false;
  }
}
