import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { buildGateway, GATEWAY_BUNDLE } from '@portal/tooling/build-gateway';
import { launch, run, stop } from '@portal/tooling/processes';
import { temporaryDirectory, testSettings } from '../support/portal';

export interface Gateway {
  url: string;
  pid: number;
  residentMegabytes: () => Promise<number>;
}

/** Runs `work` against one gateway process as it is deployed, logging included, with nothing in front. */
export async function withGateway<Result>(
  databaseUrl: string,
  work: (gateway: Gateway) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  await buildGateway();
  const dataDir = temporaryDirectory();
  const child = launch(process.execPath, ['--enable-source-maps', GATEWAY_BUNDLE], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: {
      ...testSettings(dataDir),
      DATABASE_URL: databaseUrl,
      PUBLIC_URL: 'http://portal.example',
      DEMO: '1',
      DEMO_SIMULATOR: '0',
      // Nothing reports here, and the fleet must not go offline for it.
      DEVICE_HEARTBEAT_SECONDS: '86400',
      ...settings,
    },
  });
  try {
    const [ready] = (await Promise.race([once(child, 'message'), once(child, 'exit')])) as [
      { port?: number } | null,
    ];
    if (!ready?.port) throw new Error("The gateway didn't start.");
    return await work({
      url: `http://127.0.0.1:${ready.port}`,
      pid: Number(child.pid),
      residentMegabytes: async () =>
        (Number(await run('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6,
    });
  } finally {
    await stop(child);
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Leaves the schema and the demo data in the database, and no gateway running on it. */
export const prepareDatabase = (databaseUrl: string): Promise<void> =>
  withGateway(databaseUrl, () => Promise.resolve());
