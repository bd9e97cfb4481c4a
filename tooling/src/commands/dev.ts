import path from 'node:path';
import { parseArgs } from 'node:util';
import type { HostManifest, Registry, RemoteManifest } from '@portal/shared-contracts/host';
import { startDevServer } from '../dev/dev-server';
import type { DevServer } from '../dev/dev-server';
import { step } from '../progress';
import { dataDir, findWebPackage, HOST, WEB_PACKAGES } from '../project';
import { readJson } from '../releases/files';
import { registryEntry } from '../releases/navigation';
import { renderPage } from '../releases/pages';
import { ReleaseStore } from '../releases/store';
import { syncSources } from '../releases/sync-sources';
import { printBanner } from '../serve/banner';
import { claimDataDirAndPort, onInterrupt } from '../serve/claim';
import { startGateway } from '../serve/gateway-process';
import { sendText, staticFiles } from '../serve/static-files';

async function manifestOf<Manifest>({ url, base }: DevServer): Promise<Manifest> {
  return (await (await fetch(`${url}${base}manifest.json`)).json()) as Manifest;
}

export default async function dev(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { from: { type: 'string' } },
  });
  // Fast Refresh needs React's development build, and React comes from the host.
  const chosen = [
    findWebPackage(HOST),
    ...positionals.filter((name) => name !== HOST).map((name) => findWebPackage(name, values.from)),
  ];
  const fromSource = positionals.length > 0 ? chosen : WEB_PACKAGES;
  const built = WEB_PACKAGES.filter(({ name }) => !fromSource.some((other) => other.name === name));

  const server = await claimDataDirAndPort();
  const starting = step('Starting the gateway', () => startGateway(server.url));
  onInterrupt(async () => (await starting).stop());

  // A folder of its own, so that developing releases nothing.
  const store = new ReleaseStore(path.join(dataDir(), 'dev-releases'));
  const [devServers] = await Promise.all([
    Promise.all(
      fromSource.map((webPackage) =>
        step(`Compiling ${webPackage.name}`, () => startDevServer(webPackage)),
      ),
    ),
    syncSources(store, built),
  ]);
  const [host, ...remotes] = devServers as [DevServer, ...DevServer[]];

  const registry =
    built.length > 0 ? await readJson<Registry>(path.join(store.root, 'current/remotes.json')) : {};
  for (const remote of remotes) {
    const manifest = await manifestOf<RemoteManifest>(remote);
    registry[remote.name] = registryEntry(manifest, remote.base.replace(/\/$/, ''));
  }

  const gateway = await starting;
  const builtFiles = staticFiles(store.root);
  server.serve({
    gatewayUrl: gateway.url,
    upstreamFor: (pathname) => devServers.find(({ base }) => pathname.startsWith(base))?.url,
    async files(request, response, pathname) {
      if (pathname === '/remotes.json')
        return sendText(response, 200, 'application/json', JSON.stringify(registry));
      if (pathname.startsWith('/remotes/')) return builtFiles(request, response, pathname);
      sendText(
        response,
        200,
        'text/html',
        renderPage(await manifestOf<HostManifest>(host), registry),
      );
    },
  });
  printBanner(server.url, gateway, [
    `Hot reload is on for ${fromSource.map(({ name }) => name).join(', ')}.`,
  ]);
}
