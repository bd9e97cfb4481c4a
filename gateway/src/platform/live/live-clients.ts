import type { WebSocket } from '@fastify/websocket';
import { LIVE_PING_INTERVAL_MS, LIVE_UNAUTHORIZED } from '@portal/shared-contracts/host';
import type { LiveMessage } from '@portal/shared-contracts/host';
import type { FastifyBaseLogger } from 'fastify';
import type { Actor } from '../http/context';
import type { Change } from './announce';

const SERVICE_RESTART = 1012;
const CLOSE_PATIENCE_MS = 1000;

interface Client {
  socket: WebSocket;
  identify: () => Promise<Actor | undefined>;
  actor?: Actor;
}

function concerns({ dealerId, customerId, userId }: Change, actor: Actor | undefined): boolean {
  if (actor?.dealerId !== dealerId || (userId && userId !== actor.userId)) return false;
  return !customerId || !actor.customerIds || actor.customerIds.includes(customerId);
}

const send = ({ socket }: Client, message: LiveMessage): void =>
  socket.send(JSON.stringify(message));

/** The tabs that are connected to this replica. */
export class LiveClients {
  private readonly clients = new Set<Client>();

  constructor(private readonly log: FastifyBaseLogger) {}

  /** The first ping tells the tab that from now on it misses nothing. */
  add(socket: WebSocket, identify: Client['identify']): void {
    const client: Client = { socket, identify };
    const ping = (): void => void this.checkThenSend(client, { type: 'ping' });
    const pings = setInterval(ping, LIVE_PING_INTERVAL_MS);
    this.clients.add(client);
    socket.on('close', () => {
      clearInterval(pings);
      this.clients.delete(client);
    });
    ping();
  }

  sendChange(change: Change): void {
    const message: LiveMessage = { type: 'changed', topic: change.topic };
    for (const client of this.clients) {
      if (!concerns(change, client.actor)) continue;
      if (change.topic === 'account') void this.checkThenSend(client, message);
      else send(client, message);
    }
  }

  broadcast(message: LiveMessage): void {
    for (const client of this.clients) send(client, message);
  }

  closeAll(): void {
    for (const { socket } of this.clients) {
      socket.close(SERVICE_RESTART);
      // A sleeping laptop never answers, and would hold up a shutdown.
      setTimeout(() => socket.terminate(), CLOSE_PATIENCE_MS).unref();
    }
  }

  private async checkThenSend(client: Client, message: LiveMessage): Promise<void> {
    try {
      const wasSignedIn = client.actor !== undefined;
      client.actor = await client.identify();
      if (wasSignedIn && !client.actor) client.socket.close(LIVE_UNAUTHORIZED);
      else send(client, message);
    } catch (err) {
      this.log.warn({ err }, "couldn't check a websocket's session");
      client.socket.close(SERVICE_RESTART);
    }
  }
}
