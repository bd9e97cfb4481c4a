import { LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language, Localized, MessageKey, MessageValues } from '@portal/shared-contracts/i18n';
import sharedEnglish from '@portal/shared-contracts/messages/en-US';
import sharedChinese from '@portal/shared-contracts/messages/zh-CN';
import { createInstance } from 'i18next';
import type { KeyOf } from './catalogue';
import * as locales from './locales';

/** The catalogues by module. Each module's index adds its own, and calls `addCatalogue`. */
export interface Catalogues {
  platform: typeof locales;
}

type ModuleKey = {
  [Module in keyof Catalogues]: `${Module}:${KeyOf<Catalogues[Module]['en-US']>}`;
}[keyof Catalogues];

/**
 * A key of a module's catalogue (`<module>:<key>`), a key of the shared messages, or the
 * text that a rule of shared-contracts gives in every language.
 */
export type Wording = ModuleKey | MessageKey | Localized;

const i18next = createInstance();
// With its resources at hand, i18next is ready when `init` returns.
void i18next.init({
  resources: {},
  defaultNS: 'shared',
  fallbackLng: 'en-US',
  keySeparator: false,
  // The `html` template escapes; JSON, CSV and plain-text mail take values as they are.
  interpolation: { escapeValue: false },
});

export function addCatalogue(
  name: keyof Catalogues | 'shared',
  catalogue: Localized<Record<string, string>>,
): void {
  for (const language of LANGUAGES) i18next.addResourceBundle(language, name, catalogue[language]);
}

addCatalogue('shared', { 'en-US': sharedEnglish, 'zh-CN': sharedChinese });
addCatalogue('platform', locales);

export const isMessageKey = (text: string): text is MessageKey =>
  Object.hasOwn(sharedEnglish, text);

function templateOf(wording: Wording, language: Language, count?: number): string {
  if (typeof wording !== 'string') return wording[language];
  return i18next.t(wording, { lng: language, count, skipInterpolation: true });
}

/** Fills each `{{name}}` from `values`. A number named `count` also chooses the plural form. */
export function translate(
  wording: Wording,
  language: Language,
  values: MessageValues = {},
): string {
  const count = typeof values.count === 'number' ? values.count : undefined;
  // In two steps, because `t` would take values for options, and follow a `$t(key)` in users' text.
  const template = templateOf(wording, language, count);
  return i18next.services.interpolator.interpolate(template, values, language, {});
}

export const dollars = (cents: number, language: Language): string =>
  (cents / 100).toLocaleString(language, { style: 'currency', currency: 'USD' });
