import type { IncomingHttpHeaders } from 'node:http';
import { THEME_CHOICES } from '@portal/shared-contracts/host';
import type { ThemeChoice } from '@portal/shared-contracts/host';
import { LANGUAGES, matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';

export const INDEX_PAGE = 'index.html';

export const pageOf = (path: string): string => `${path.split('/')[1]}.html`;

/** For a screen that needs no sign-in. */
export const publicPageOf = (path: string): string => `public.${pageOf(path)}`;

export const signInPageOf = (language: Language, theme: ThemeChoice): string =>
  `sign-in.${language}.${theme}.html`;

function signInPageFor({ cookie = '', 'accept-language': accepted }: IncomingHttpHeaders): string {
  const choices = new URLSearchParams(/(?:^|; *)portal_choices=([^;]*)/.exec(cookie)?.[1]);
  return signInPageOf(
    LANGUAGES.find((language) => language === choices.get('language')) ?? matchLanguage(accepted),
    THEME_CHOICES.find((theme) => theme === choices.get('themeChoice')) ?? 'system',
  );
}

/**
 * The files of `current` that may answer a request, the best first. A browser with no session cookie
 * is going to be asked to sign in. tooling/deploy/nginx.conf.template has the same rules.
 */
export function pagesFor(pathname: string, headers: IncomingHttpHeaders): string[] {
  if (pathname === `/${INDEX_PAGE}`) return [INDEX_PAGE];
  const path = /^\/[a-z][a-z\d-]*(?=\/|$)/.exec(pathname)?.[0] ?? '/index';
  const isLogin = /^\/login\/?$/.test(pathname);
  const hasSession = /(^|; *)portal_session=[^;]/.test(headers.cookie ?? '');
  return [
    ...(isLogin ? [] : [publicPageOf(path)]),
    ...(hasSession ? [] : [signInPageFor(headers)]),
    pageOf(path),
    INDEX_PAGE,
  ];
}
