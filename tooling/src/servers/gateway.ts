import { GATEWAY_BUNDLE } from '../build-gateway';
import { CommandError } from '../command-error';
import { freePort } from '../free-port';
import { launch, onOutput, stop } from '../processes';
import type { Subprocess } from '../processes';
import { waitUntil } from '../wait-until';

export interface Replica {
  url: string;
  /** All that it has logged. */
  log: () => string;
  start: () => Promise<void>;
  /** Gives the exit code, which is null after SIGKILL. */
  kill: (signal?: NodeJS.Signals) => Promise<number | null | undefined>;
}

export const isReady = async (url: string): Promise<boolean> => (await fetch(`${url}/readyz`)).ok;

/** A gateway from the production bundle, with these settings alone. It keeps its port across starts. */
export async function replicaWith(settings: Record<string, string>): Promise<Replica> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  let child: Subprocess | undefined;
  let log = '';
  return {
    url,
    log: () => log,
    async start() {
      const env = { ...settings, PORT: String(port) };
      const started = launch(process.execPath, [GATEWAY_BUNDLE], { env, extendEnv: false });
      child = started;
      onOutput(started, (text) => (log += text));
      await waitUntil('a gateway', async () => started.exitCode !== null || (await isReady(url)));
      if (started.exitCode !== null)
        throw new CommandError(`A gateway stopped as it started.\n${log}`);
    },
    async kill(signal = 'SIGKILL') {
      if (child) await stop(child, signal);
      return child?.exitCode;
    },
  };
}
