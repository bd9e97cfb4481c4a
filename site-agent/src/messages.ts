import { matchLanguage } from '@portal/shared-contracts/i18n';
import type { MessageValues } from '@portal/shared-contracts/i18n';
import english from './locales/en-US';
import chinese from './locales/zh-CN';

export type Message = keyof typeof english;

/** The computer's own language. */
export const LANGUAGE = matchLanguage(Intl.DateTimeFormat().resolvedOptions().locale);

const CATALOGUE = { 'en-US': english, 'zh-CN': chinese }[LANGUAGE];

export const say = (message: Message, values: MessageValues = {}): string =>
  CATALOGUE[message].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));

/** A failure whose message tells the user what to do, so it needs no stack trace. */
export class AgentError extends Error {
  constructor(
    readonly key: Message,
    values?: MessageValues,
  ) {
    super(say(key, values));
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function log(text: string): void {
  console.log(`${new Date().toISOString()} ${text}`);
}
