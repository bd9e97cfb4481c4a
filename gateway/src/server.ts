import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { buildApp } from './app';
import { features } from './features';
import {
  createLog,
  openDatabase,
  outboxUrl,
  serveMetrics,
  shutDown,
  startBackground,
} from './platform';
import type { Config, Task } from './platform';
import { prepareServices } from './prepare';
import type { Seed } from './prepare';

// Where memory is plentiful, V8 lets garbage grow to four times the live heap, as it does in an export.
// Much less than this, and a busy gateway stalls for a full collection every other second.
setFlagsFromString('--heap-growing-percent=140');

/** What demo mode adds. */
export interface Additions {
  seed: Seed;
  tasks: (config: Config, address: AddressInfo) => Task[];
}

export async function serve(config: Config, additions?: Additions): Promise<void> {
  const log = createLog(config.LOG_LEVEL);
  const database = await openDatabase(config, log);
  const services = await prepareServices(
    { config, database, log, clock: () => new Date() },
    additions?.seed,
  );
  const app = await buildApp(services, serveMetrics);
  await app.listen({ host: config.HOST, port: config.PORT });
  const address = app.server.address() as AddressInfo;
  const stopBackground = await startBackground(services, [
    ...features.flatMap((feature) => feature.tasks ?? []),
    ...(additions?.tasks(config, address) ?? []),
  ]);

  let stopping: Promise<never> | undefined;
  const stop = (): Promise<never> => (stopping ??= shutDown(app, services, stopBackground));
  // `disconnect` means that the `npm start` which started this process is gone.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => void stop());

  if (!process.send) return;
  if (!process.connected) return stop();
  process.send({ port: address.port, outboxUrl: outboxUrl(config) });
}
