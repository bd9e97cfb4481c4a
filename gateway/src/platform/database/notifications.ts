import { once } from 'node:events';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import pg from 'pg';
import { newToken } from '../tokens';
import type { RunSql } from './database';

const PATIENCE_MS = 2 * SECOND_MS;

/**
 * Whether a connection hears what `runSql` announces. It doesn't through a pooler that lends the
 * server's connections by the transaction, nor when the two lead to different databases.
 */
export async function hearsNotifications(
  connection: pg.ClientConfig,
  runSql: RunSql,
): Promise<boolean> {
  const client = new pg.Client(connection);
  const channel = `probe ${newToken()}`;
  let hasHeard = false;
  client.on('notification', (message) => (hasHeard ||= message.channel === channel));
  client.on('error', () => undefined);
  await client.connect();
  try {
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const wait = once(client, 'notification', { signal }).catch(() => undefined);
    await runSql(`select pg_notify($1, '')`, [channel]);
    await wait;
    // A notification that is merely late comes before this answer.
    await client.query('unlisten *');
    return hasHeard;
  } finally {
    await client.end();
  }
}
