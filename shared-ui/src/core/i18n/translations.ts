import type { Language, Localized } from '@portal/shared-contracts/i18n';
import type { Locale } from 'antd/es/locale';
import { createInstance } from 'i18next';
import type { i18n as I18n } from 'i18next';

/** Imports one language's wording, so that the other language is never fetched. */
export type LocaleLoaders = Localized<() => Promise<{ default: Record<string, string> }>>;

export interface Translations {
  i18n: I18n;
  antd: Locale;
}

export type TranslationSource = (language: Language) => Promise<Translations>;

const COMMON = 'common';

const loadCommon = {
  'en-US': () => import(/* webpackChunkName: "en-US" */ '../locales/common-en-US'),
  'zh-CN': () => import(/* webpackChunkName: "zh-CN" */ '../locales/common-zh-CN'),
};

async function load(
  namespace: string,
  loaders: LocaleLoaders,
  language: Language,
): Promise<Translations> {
  const [{ default: common }, { default: own }] = await Promise.all([
    loadCommon[language](),
    loaders[language](),
  ]);
  const i18n = createInstance({
    lng: language,
    resources: { [language]: { [COMMON]: common.messages, [namespace]: own } },
    defaultNS: namespace,
    fallbackNS: COMMON,
    keySeparator: false,
    nsSeparator: false,
    // React does the escaping.
    interpolation: { escapeValue: false },
  });
  await i18n.init();
  return { i18n, antd: common.antd };
}

/** Each build has i18next instances of its own, which are unloaded with it. */
export function translationSource(namespace: string, loaders: LocaleLoaders): TranslationSource {
  const loaded: Partial<Localized<Promise<Translations>>> = {};
  return (language) => {
    loaded[language] ??= load(namespace, loaders, language).catch((error: unknown) => {
      delete loaded[language];
      throw error;
    });
    return loaded[language];
  };
}
