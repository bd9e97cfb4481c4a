import type { Language } from '@portal/shared-contracts/i18n';

export const commonHeaders = (language: Language): Record<string, string> => ({
  'Accept-Language': language,
  // A call that follows no click or key doesn't keep the session from going idle.
  ...(navigator.userActivation?.isActive === false && { 'X-Background': '1' }),
});
