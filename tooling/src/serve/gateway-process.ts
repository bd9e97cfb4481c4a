import { once } from 'node:events';
import { openSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildGateway, GATEWAY_BUNDLE } from '../build-gateway';
import { CommandError } from '../command-error';
import { launch, stop } from '../processes';
import { dataDir, releasesDir, setting } from '../project';

export interface Gateway {
  url: string;
  isDemo: boolean;
  outboxUrl?: string;
  logFile?: string;
  stop: () => Promise<void>;
}

/** Starts a gateway on a private port, unless GATEWAY_URL names another. */
export async function startGateway(portalUrl: string): Promise<Gateway> {
  const otherGateway = setting('GATEWAY_URL');
  if (otherGateway) {
    if (!/^https?:$/.test(URL.parse(otherGateway)?.protocol ?? ''))
      throw new CommandError(
        `GATEWAY_URL must be an http or https address, not "${otherGateway}".`,
      );
    return { url: otherGateway, isDemo: false, stop: () => Promise.resolve() };
  }

  await buildGateway();
  const isDemo = !setting('DATABASE_URL') || setting('DEMO') === '1';
  // In the demo, request logs would push the sign-ins off the screen.
  const logFile = isDemo ? path.join(dataDir(), 'gateway.log') : undefined;
  const child = launch(process.execPath, ['--enable-source-maps', GATEWAY_BUNDLE], {
    cwd: process.cwd(),
    stdio: ['ignore', logFile ? openSync(logFile, 'w') : 'inherit', 'inherit', 'ipc'],
    env: {
      ...(isDemo && { DEMO: '1', PUBLIC_URL: setting('PUBLIC_URL') ?? portalUrl }),
      HOST: '127.0.0.1',
      PORT: '0',
      DATA_DIR: dataDir(),
      RELEASES_DIR: releasesDir(),
      TRUST_PROXY: ['127.0.0.1', setting('TRUST_PROXY')].filter(Boolean).join(),
    },
  });

  const exitWithGateway = (code: number | null): void => {
    if (code !== 0) console.error('The gateway has stopped.');
    process.exit(code ?? 1);
  };
  void child.once('exit', exitWithGateway);
  const [{ port, outboxUrl }] = (await once(child, 'message')) as [
    { port: number; outboxUrl?: string },
  ];
  const url = `http://127.0.0.1:${port}`;
  // How `npm run admin` finds the one process that may open the embedded database.
  writeFileSync(path.join(dataDir(), 'gateway.json'), JSON.stringify({ url }));

  function stopGateway(): Promise<void> {
    void child.off('exit', exitWithGateway);
    return stop(child);
  }
  return { url, isDemo, outboxUrl, logFile, stop: stopGateway };
}
