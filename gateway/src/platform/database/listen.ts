import { SECOND_MS } from '@portal/shared-contracts/rules';
import pg from 'pg';
import type { Listener } from './database';

const RECONNECT_DELAY_MS = SECOND_MS;
const PROBE_INTERVAL_MS = 2 * SECOND_MS;
const UNANSWERED_PROBES = 4;

export interface Subscription {
  isConnected: () => boolean;
  stop: () => Promise<void>;
}

/** A server that froze, or a network that broke, closes no connection: only asking finds it out. */
function watchForSilence(client: pg.Client, onSilence: () => void): void {
  // Counted in turns, not in time, so that a pause of this process isn't blamed on the server.
  let unanswered = 0;
  const probes = setInterval(() => {
    if (unanswered === UNANSWERED_PROBES) return onSilence();
    if (unanswered++ > 0) return;
    client.query('select 1').then(
      () => (unanswered = 0),
      () => undefined,
    );
  }, PROBE_INTERVAL_MS).unref();
  client.once('end', () => clearInterval(probes));
}

/** Listens on a connection of its own, which it opens again whenever it is lost or falls silent. */
export async function listenOnPostgres(
  connection: pg.ClientConfig,
  channel: string,
  listener: Listener & { onSilence: () => void },
): Promise<Subscription> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let state: 'connecting' | 'connected' | 'stopped' = 'connecting';

  async function connect(): Promise<void> {
    client = new pg.Client(connection);
    client.on('notification', ({ payload = '' }) => listener.onMessage(payload));
    // Every failure is followed by `end`, which is where we react.
    client.on('error', () => undefined);
    client.once('end', () => {
      if (state === 'stopped') return;
      state = 'connecting';
      retry = setTimeout(() => void connect().then(listener.onResume, cut), RECONNECT_DELAY_MS);
    });
    await client.connect();
    watchForSilence(client, () => {
      cut();
      listener.onSilence();
    });
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
    if (state === 'connecting') state = 'connected';
  }

  function cut(): void {
    client.connection.stream.destroy();
  }

  await connect();
  return {
    isConnected: () => state === 'connected',
    async stop() {
      state = 'stopped';
      clearTimeout(retry);
      await client.end();
    },
  };
}
