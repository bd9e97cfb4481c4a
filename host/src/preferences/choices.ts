import { THEME_CHOICES } from '@portal/shared-contracts/host';
import type { ThemeChoice } from '@portal/shared-contracts/host';
import { LANGUAGES, matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';

/** What the user has chosen in this browser. */
export interface Choices {
  language?: Language;
  themeChoice?: ThemeChoice;
  adviceClosed?: boolean;
}

// A cookie, because localStorage holds the session's four fields and nothing else. The web server
// reads it too, to choose the sign-in page.
const COOKIE = 'portal_choices';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

export function readChoices(): Choices {
  const saved = new URLSearchParams(
    new RegExp(`(?:^|; )${COOKIE}=([^;]*)`).exec(document.cookie)?.[1],
  );
  return {
    language: LANGUAGES.find((language) => language === saved.get('language')),
    themeChoice: THEME_CHOICES.find((theme) => theme === saved.get('themeChoice')),
    adviceClosed: saved.get('adviceClosed') === 'true',
  };
}

export function writeChoices(choices: Choices): void {
  const saved = new URLSearchParams(
    Object.entries(choices).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  document.cookie = `${COOKIE}=${saved.toString()}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
}

export const languageOf = ({ language }: Choices): Language =>
  language ?? matchLanguage(navigator.language);
