import pg from 'pg';
import type { Listener } from './connect';

const RECONNECT_DELAY_MS = 1000;

/** Listens on a connection of its own, which it opens again whenever it is lost. */
export async function listenOnPostgres(
  connectionString: string,
  channel: string,
  listener: Listener,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    client = new pg.Client({ connectionString, keepAlive: true });
    client.on('notification', ({ payload = '' }) => listener.onMessage(payload));
    // Every failure is followed by `end`, which is where we react.
    client.on('error', () => undefined);
    client.once('end', () => {
      if (stopped) return;
      retry = setTimeout(
        () => void connect().then(listener.onResume, () => undefined),
        RECONNECT_DELAY_MS,
      );
    });
    await client.connect();
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
