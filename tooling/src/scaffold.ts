const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The files of a new remote, by their path in its folder. */
export function scaffoldFiles(name: string): Record<string, string> {
  const slug = name.replace(/^remote-/, '');
  const title = capitalized(slug.replaceAll('-', ' '));
  const pascal = slug.split('-').map(capitalized).join('');
  const keyType = `${pascal}Key`;
  const catalogue = (description: string): string => `
import type { Messages, ${keyType} } from '@portal/shared-contracts/i18n';

export default {
  '${slug}.title': '${title}',
  '${slug}.description': '${description}',
} satisfies Messages<${keyType}>;`;

  return {
    'package.json': `{
  "name": "@portal/${name}",
  "description": "${title}.",
  "private": true,
  "dependencies": {
    "@portal/shared-contracts": "workspace:*",
    "@portal/shared-ui": "workspace:*",
    "react": "catalog:"
  }
}`,
    'src/manifest.ts': `
import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [{ path: '/${slug}', access: 'signedIn' }],
  menu: [{ path: '/${slug}', label: words('${title}', '${title}'), order: 150, icon: 'FileText' }],
} satisfies Navigation;`,
    'src/index.tsx': `
import { createRemote } from '@portal/shared-ui/core';
import { locales } from './locales';
import { routes } from './routes';

export default createRemote({ routes, locales });`,
    'src/routes.tsx': `
import type { RouteObject } from '@portal/shared-ui/core';
import { ${pascal}Page } from './${slug}/${pascal}Page';

export const routes: RouteObject[] = [{ path: '/${slug}', Component: ${pascal}Page }];`,
    [`src/${slug}/${pascal}Page.tsx`]: `
import { Page } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function ${pascal}Page(): ReactNode {
  const t = useT();
  return <Page title={t('${slug}.title')}>{t('${slug}.description')}</Page>;
}`,
    'src/locales/index.ts': `
import type { ${keyType} } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';
import type { LocaleLoaders } from '@portal/shared-ui/core';

export const locales: LocaleLoaders = {
  'en-US': () => import('./en-US'),
  'zh-CN': () => import('./zh-CN'),
};

export const useT = useText<${keyType}>;`,
    'src/locales/en-US.ts': catalogue(`This page comes from ${name}.`),
    'src/locales/zh-CN.ts': catalogue(`此页面来自 ${name}。`),
  };
}
