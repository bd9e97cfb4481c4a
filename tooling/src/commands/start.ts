import { step } from '../progress';
import { releasesDir, WEB_PACKAGES } from '../project';
import { ReleaseStore } from '../releases/store';
import { syncSources } from '../releases/sync-sources';
import { printBanner } from '../serve/banner';
import { claimDataDirAndPort, onInterrupt } from '../serve/claim';
import { startGateway } from '../serve/gateway-process';
import type { Gateway } from '../serve/gateway-process';
import { staticFiles } from '../serve/static-files';

export default async function start(): Promise<void> {
  const server = await claimDataDirAndPort();
  let running: Gateway | undefined;
  onInterrupt(async () => running?.stop());

  const [gateway, differences] = await Promise.all([
    step('Starting the gateway', async () => (running = await startGateway(server.url))),
    syncSources(new ReleaseStore(releasesDir()), WEB_PACKAGES),
  ]);
  server.serve({ gatewayUrl: gateway.url, files: staticFiles(releasesDir()) });
  printBanner(server.url, gateway, differences);
}
