import { createCache, extractStyle, StyleProvider } from '@ant-design/cssinjs';
import type { Host, Preferences, PrerenderedPage, Store } from '@portal/shared-contracts/host';
import type { Language } from '@portal/shared-contracts/i18n';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { translationSource } from '../core/i18n/translations';
import type { LocaleLoaders } from '../core/i18n/translations';
import { PortalProviders } from '../core/PortalProviders';
import { PortalRouter } from '../core/PortalRouter';
import { PALETTE_VARIABLES } from '../core/theme/palette';

interface PageDefinition {
  path: string;
  page: ReactNode;
  locales: LocaleLoaders;
}

const constant = <Value,>(value: Value): Store<Value> => ({
  get: () => value,
  subscribe: () => () => undefined,
});

/** What a page can read while it renders for a visitor. No effect or handler runs, so nothing is called. */
function visitorHost(pathname: string, language: Language, theme: Preferences['theme']): Host {
  return {
    location: constant({ pathname, search: '', hash: '', state: null, key: 'default' }),
    preferences: constant({ language, theme, themeChoice: theme, timeZone: 'UTC' }),
    session: { account: constant(null) },
  } as Host;
}

async function render(
  { path, page, locales }: PageDefinition,
  language: Language,
  theme: Preferences['theme'],
): Promise<{ html: string; css: string }> {
  const source = translationSource('prerender', locales);
  const cache = createCache();
  const html = renderToStaticMarkup(
    <PortalProviders
      host={visitorHost(path, language, theme)}
      source={source}
      initial={await source(language)}
    >
      <StyleProvider cache={cache}>
        <PortalRouter>{page}</PortalRouter>
      </StyleProvider>
    </PortalProviders>,
  );
  // The class that carries antd's variables. With one name for both themes, one markup serves both.
  const inAnyTheme = (text: string): string => text.replaceAll(`kestrel-${theme}`, 'kestrel-theme');
  return { html: inAnyTheme(html), css: inAnyTheme(extractStyle(cache, true)) };
}

/** Renders a public page in each language, with antd's styles and the palette for each theme. */
export async function prerender(definition: PageDefinition): Promise<PrerenderedPage> {
  const light = await render(definition, 'en-US', 'light');
  const dark = await render(definition, 'en-US', 'dark');
  const chinese = await render(definition, 'zh-CN', 'light');
  const colors = PALETTE_VARIABLES.map(([name, value]) => `${name}:${value}`).join(';');
  const palette = (scheme: string): string => `:root{color-scheme:${scheme};${colors}}`;
  return {
    html: { 'en-US': light.html, 'zh-CN': chinese.html },
    css: {
      light: palette('light') + light.css,
      dark: palette('dark') + dark.css,
      system: `${palette('light dark')}${light.css}@media (prefers-color-scheme:dark){${dark.css}}`,
    },
  };
}
