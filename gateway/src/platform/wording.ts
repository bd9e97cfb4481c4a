import type { Language, Localized, MessageKey, MessageValues } from '@portal/shared-contracts/i18n';
import english from '@portal/shared-contracts/messages/en-US';
import chinese from '@portal/shared-contracts/messages/zh-CN';

/** A message of the shared catalogue, or words that only the gateway uses. */
export type Wording = MessageKey | Localized;

const catalogue: Localized<Record<MessageKey, string>> = { 'en-US': english, 'zh-CN': chinese };

export { words } from '@portal/shared-contracts/i18n';

export const isMessageKey = (text: string): text is MessageKey => Object.hasOwn(english, text);

/** Puts the wording into one language, filling each `{{name}}` from `values`. */
export function say(wording: Wording, language: Language, values: MessageValues = {}): string {
  const template = typeof wording === 'string' ? catalogue[language][wording] : wording[language];
  return template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) =>
    String(values[name] ?? placeholder),
  );
}

export const dollars = (cents: number, language: Language): string =>
  (cents / 100).toLocaleString(language, { style: 'currency', currency: 'USD' });
