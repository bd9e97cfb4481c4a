import { BOOT_DATA_ID, PRERENDERED_ID, THEME_CHOICES } from '@portal/shared-contracts/host';
import type {
  BootData,
  HostManifest,
  PrerenderedPage,
  Registry,
  RemoteManifest,
  ThemeChoice,
} from '@portal/shared-contracts/host';
import { LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import { shellLinks, SiteMap } from '@portal/shared-contracts/routes';
import { HOST } from '../project';
import { navigationOf } from './navigation';
import { INDEX_PAGE, pageOf, publicPageOf, signInPageOf } from './page-names';

/** A version's directory, below the releases folder and as a URL path alike. */
export const pathOf = (name: string, version: string): string =>
  name === HOST ? `/host/${version}` : `/remotes/${name}/${version}`;

export const SERVICE_WORKER = 'service-worker.js';

const preload = (url: string): string =>
  `<link rel="preload" href="${url}" as="${url.endsWith('.css') ? 'style' : 'script'}">`;

/** A remote's prerendered page, and the host's own styles, for which it must not have to wait. */
export interface SignInForm extends PrerenderedPage {
  hostCss: string;
}

interface FirstScreen {
  remote?: RemoteManifest;
  isPublic?: boolean;
  /** Set for a visitor who is about to sign in. */
  visitor?: { language: Language; theme: ThemeChoice; form?: SignInForm };
}

const addressesOf = (
  { name, version }: HostManifest | RemoteManifest,
  files: string[] = [],
): string[] => files.map((file) => `${pathOf(name, version)}/${file}`);

/** All that mounting the remote takes is asked for with the page, not discovered file by file. */
function preloadsFor(host: HostManifest, { remote, isPublic, visitor }: FirstScreen): string[] {
  if (!remote) return [];
  const shared = new Set([
    ...(isPublic ? [] : host.layout),
    ...remote.preload.shares.flatMap((share) => host.shares[share] ?? []),
  ]);
  const files = [
    ...addressesOf(remote, [remote.entry, ...remote.preload.files]),
    ...addressesOf(host, [...shared]),
    ...(visitor ? wordingIn(visitor.language, host, remote) : []),
  ];
  return [
    `<link rel="preload" href="${pathOf(remote.name, remote.version)}/manifest.json" as="fetch" crossorigin>`,
    ...files.map(preload),
  ];
}

const wordingIn = (language: Language, ...builds: (HostManifest | RemoteManifest)[]): string[] =>
  builds.flatMap((build) => addressesOf(build, build.wording?.[language]));

/** The dialog is no more than a place for the browser to note that the form was submitted. */
const renderForm = (form: SignInForm, language: Language, theme: ThemeChoice): string =>
  `<dialog id="${PRERENDERED_ID}" role="none" open><style>#${PRERENDERED_ID}{all:unset;display:block}${form.css[theme]}</style>${form.html[language]}</dialog>`;

export function renderPage(
  host: HostManifest,
  registry: Registry,
  screen: FirstScreen = {},
): string {
  const { remote, visitor } = screen;
  const base = pathOf(HOST, host.version);
  const main = addressesOf(host, host.main);
  const styles = main.filter((url) => url.endsWith('.css'));
  const scripts = main.filter((url) => !styles.includes(url));
  const early = remote && host.early ? addressesOf(host, [host.early]) : [];
  const boot: BootData = {
    release: host.release,
    hostVersion: host.version,
    contract: host.contract,
    registry,
    wording: remote && {
      'en-US': wordingIn('en-US', host, remote),
      'zh-CN': wordingIn('zh-CN', host, remote),
    },
    omitted: visitor && [...early, ...(visitor.form ? styles : [])],
  };
  const head = [
    ...(visitor?.form
      ? [`<style>${visitor.form.hostCss}</style>`]
      : styles.map((url) => `<link rel="stylesheet" href="${url}">`)),
    ...(visitor ? [] : early).map(
      (url) => `<script defer fetchpriority="high" src="${url}"></script>`,
    ),
    ...scripts.map((url) => `<script defer fetchpriority="high" data-main src="${url}"></script>`),
    ...preloadsFor(host, screen),
  ];
  const form = visitor?.form ? renderForm(visitor.form, visitor.language, visitor.theme) : '';

  return `<!doctype html>
<html lang="${visitor?.language ?? 'en-US'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Kestrel Partners</title>
<link rel="icon" href="${base}/favicon.svg">
<link rel="manifest" href="${base}/web-app.json">
${head.join('\n')}
<script type="application/json" id="${BOOT_DATA_ID}">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>
</head>
<body><noscript>The portal needs JavaScript. 门户需要启用 JavaScript。</noscript>${form}</body>
</html>
`;
}

/** Every page that `pagesFor` may ask for, by its file's name. Each preloads the remote that it starts with. */
export function renderPages(
  host: HostManifest,
  remotes: RemoteManifest[],
  registry: Registry,
  form?: SignInForm,
): Record<string, string> {
  const siteMap = new SiteMap(
    Object.fromEntries(remotes.map((remote) => [remote.name, navigationOf(remote)])),
  );
  function render(path: string, visitor?: FirstScreen['visitor']): string {
    const owner = siteMap.ownerOf(siteMap.redirectFrom(path) ?? path);
    const remote = remotes.find(({ name }) => name === owner?.remote);
    return renderPage(host, registry, { remote, isPublic: owner?.access === 'public', visitor });
  }

  const pages = {
    [INDEX_PAGE]: render(shellLinks.home()),
    [publicPageOf(shellLinks.notFound())]: render(shellLinks.notFound()),
  };
  for (const { path, access } of siteMap.paths) {
    pages[pageOf(path)] = render(path);
    if (access === 'public') pages[publicPageOf(path)] = render(path);
  }
  for (const language of LANGUAGES)
    for (const theme of THEME_CHOICES)
      pages[signInPageOf(language, theme)] = render(shellLinks.login(), { language, theme, form });
  return pages;
}
