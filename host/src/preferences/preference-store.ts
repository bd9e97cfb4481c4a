import type { Preferences, ThemeChoice } from '@portal/shared-contracts/host';
import { LANGUAGES, matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import { applyPalette } from '@portal/shared-ui/core';
import { State } from '../state';

export const THEME_CHOICES = ['system', 'light', 'dark'] as const;

/** What the user has chosen in this browser. */
interface Choices {
  language?: Language;
  themeChoice?: ThemeChoice;
  adviceClosed?: boolean;
}

// A cookie, because localStorage holds the session's four fields and nothing else.
const COOKIE = 'portal_choices';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

function readChoices(): Choices {
  const saved = new URLSearchParams(
    new RegExp(`(?:^|; )${COOKIE}=([^;]*)`).exec(document.cookie)?.[1],
  );
  return {
    language: LANGUAGES.find((language) => language === saved.get('language')),
    themeChoice: THEME_CHOICES.find((theme) => theme === saved.get('themeChoice')),
    adviceClosed: saved.get('adviceClosed') === 'true',
  };
}

function writeChoices(choices: Choices): void {
  const saved = new URLSearchParams(
    Object.entries(choices).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  document.cookie = `${COOKIE}=${saved.toString()}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
}

/** The user's choices, with the browser's own settings filling the gaps. */
export class PreferenceStore {
  readonly choices = new State(readChoices());
  readonly current: State<Preferences>;
  private readonly prefersDark = matchMedia('(prefers-color-scheme: dark)');
  private profileTimeZone: string | undefined;

  constructor() {
    this.current = new State(this.resolve());
    this.prefersDark.addEventListener('change', () => this.current.set(this.resolve()));
    this.current.values.subscribe(({ language, theme }) => {
      document.documentElement.lang = language;
      applyPalette(theme);
    });
  }

  choose(choices: Choices): void {
    this.choices.set({ ...this.choices.get(), ...choices });
    writeChoices(this.choices.get());
    this.current.set(this.resolve());
  }

  setTimeZone(timeZone: string | undefined): void {
    this.profileTimeZone = timeZone;
    this.current.set(this.resolve());
  }

  private resolve(): Preferences {
    const { language = matchLanguage(navigator.language), themeChoice = 'system' } =
      this.choices.get();
    const systemTheme = this.prefersDark.matches ? 'dark' : 'light';
    return {
      language,
      themeChoice,
      theme: themeChoice === 'system' ? systemTheme : themeChoice,
      timeZone: this.profileTimeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    };
  }
}
