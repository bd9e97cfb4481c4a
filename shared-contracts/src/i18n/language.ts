export const LANGUAGES = ['en-US', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { 'en-US': 'English', 'zh-CN': '简体中文' };

/** One value for each language. */
export type Localized<Value = string> = Record<Language, Value>;

/** Takes a browser's language or an `Accept-Language` header. */
export function matchLanguage(preferred: string | undefined): Language {
  return /^\s*zh\b/i.test(preferred ?? '') ? 'zh-CN' : 'en-US';
}

/**
 * One language's wording for a set of keys; a missing or unknown key fails the type check.
 * `<key>_one` is the singular, used when `count` is 1.
 */
export type Messages<Key extends string> = Record<Key, string> &
  Partial<Record<`${Key}_one`, string>>;

export type MessageValues = Record<string, string | number>;

export const words = (enUS: string, zhCN: string): Localized => ({ 'en-US': enUS, 'zh-CN': zhCN });

/** The names of a set of values, for those that screens, exports and mail all show. */
export type Labels<Value extends string> = Record<Value, Localized>;
