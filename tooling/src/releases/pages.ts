import { BOOT_DATA_ID } from '@portal/shared-contracts/host';
import type {
  BootData,
  HostManifest,
  Registry,
  RemoteManifest,
} from '@portal/shared-contracts/host';
import { shellLinks } from '@portal/shared-contracts/routes';
import { HOST } from '../project';
import { navigationOf } from './navigation';

/** A version's directory, below the releases folder and as a URL path alike. */
export const pathOf = (name: string, version: string): string =>
  name === HOST ? `/host/${version}` : `/remotes/${name}/${version}`;

export const SERVICE_WORKER = 'service-worker.js';

const preload = (url: string): string =>
  `<link rel="preload" href="${url}" as="${url.endsWith('.css') ? 'style' : 'script'}">`;

interface FirstScreen {
  remote?: RemoteManifest;
  isPublic?: boolean;
}

/** All that mounting the remote takes is asked for with the page, not discovered file by file. */
function preloadsFor(host: HostManifest, { remote, isPublic }: FirstScreen): string[] {
  if (!remote) return [];
  const base = pathOf(remote.name, remote.version);
  const shared = new Set([
    ...(isPublic ? [] : host.layout),
    ...remote.preload.shares.flatMap((share) => host.shares[share] ?? []),
  ]);
  return [
    `<link rel="preload" href="${base}/manifest.json" as="fetch" crossorigin>`,
    ...[remote.entry, ...remote.preload.files].map((file) => preload(`${base}/${file}`)),
    ...[...shared].map((file) => preload(`${pathOf(HOST, host.version)}/${file}`)),
  ];
}

export function renderPage(
  host: HostManifest,
  registry: Registry,
  screen: FirstScreen = {},
): string {
  const base = pathOf(HOST, host.version);
  const boot: BootData = {
    release: host.release,
    hostVersion: host.version,
    contract: host.contract,
    registry,
  };
  const main = host.main.map((file) =>
    file.endsWith('.css')
      ? `<link rel="stylesheet" href="${base}/${file}">`
      : `<script defer fetchpriority="high" data-main src="${base}/${file}"></script>`,
  );

  return `<!doctype html>
<html lang="en-US">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Kestrel Partners</title>
<link rel="icon" href="${base}/favicon.svg">
<link rel="manifest" href="${base}/web-app.json">
${[...main, ...preloadsFor(host, screen)].join('\n')}
<script type="application/json" id="${BOOT_DATA_ID}">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>
</head>
<body><noscript>The portal needs JavaScript. 门户需要启用 JavaScript。</noscript></body>
</html>
`;
}

/** `index.html`, and a page for each first path segment that preloads the remote which owns it. */
export function renderPages(
  host: HostManifest,
  remotes: RemoteManifest[],
  registry: Registry,
): Record<string, string> {
  const fileOf = (path: string): string => `${path.split('/')[1]}.html`;
  const pages = Object.fromEntries(
    remotes.flatMap((remote) =>
      navigationOf(remote).paths.map(({ path, access }) => [
        fileOf(path),
        renderPage(host, registry, { remote, isPublic: access === 'public' }),
      ]),
    ),
  );
  // Whoever comes to `/` with a cold cache is about to sign in.
  return {
    ...pages,
    'index.html': pages[fileOf(shellLinks.login())] ?? renderPage(host, registry),
  };
}
