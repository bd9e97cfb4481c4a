import type { Preferences } from '@portal/shared-contracts/host';
import { applyPalette } from '@portal/shared-ui/core';
import { State } from '../state';
import { languageOf, readChoices, writeChoices } from './choices';
import type { Choices } from './choices';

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
    const { themeChoice = 'system' } = this.choices.get();
    const systemTheme = this.prefersDark.matches ? 'dark' : 'light';
    return {
      language: languageOf(this.choices.get()),
      themeChoice,
      theme: themeChoice === 'system' ? systemTheme : themeChoice,
      timeZone: this.profileTimeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    };
  }
}
