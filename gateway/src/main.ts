import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { buildApp } from './app';
import { domains } from './domains';
import { outboxUrl } from './mail/outbox';
import { readConfig } from './platform/config';
import { openDatabase } from './platform/database/connect';
import { runTasks } from './platform/jobs/run-tasks';
import { createLog } from './platform/log';
import { StartupError } from './platform/startup-error';
import { prepareServices } from './prepare';
import { fleetSimulator, overHttp } from './simulator/simulator';
import { serveMetrics } from './system/metrics';
import { shutDown } from './system/shutdown';

// Where memory is plentiful, V8 lets garbage grow to four times the live heap, as it does in an export.
setFlagsFromString('--heap-growing-percent=50');

async function main(): Promise<void> {
  const config = readConfig(process.env);
  const log = createLog(config.LOG_LEVEL);
  const database = await openDatabase(config, log);
  const services = await prepareServices({ config, database, log, clock: () => new Date() });
  const app = await buildApp(services, serveMetrics);
  await app.listen({ host: config.HOST, port: config.PORT });
  const address = app.server.address() as AddressInfo;
  const simulator = config.demo && config.DEMO_SIMULATOR ? [fleetSimulator(overHttp(address))] : [];
  const stopTasks = runTasks(
    [...services.jobs.asTasks(), ...domains.flatMap((domain) => domain.tasks ?? []), ...simulator],
    services,
  );

  let stopping: Promise<never> | undefined;
  const stop = (): Promise<never> => (stopping ??= shutDown(app, services, stopTasks));
  // `disconnect` means that the `npm start` which started this process is gone.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => void stop());

  if (!process.send) return;
  if (!process.connected) return stop();
  process.send({ port: address.port, outboxUrl: outboxUrl(config) });
}

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
