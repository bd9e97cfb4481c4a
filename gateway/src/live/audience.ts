import type { WebSocket } from '@fastify/websocket';
import { LIVE_PING_INTERVAL_MS, LIVE_UNAUTHORIZED } from '@portal/shared-contracts/host';
import type { LiveMessage } from '@portal/shared-contracts/host';
import type { FastifyBaseLogger } from 'fastify';
import type { Actor } from '../platform/http/context';
import type { Change } from './announce';

const SERVICE_RESTART = 1012;
const CLOSE_PATIENCE_MS = 1000;

interface Member {
  socket: WebSocket;
  identify: () => Promise<Actor | undefined>;
  actor?: Actor;
}

function concerns({ dealerId, customerId, userId }: Change, actor: Actor | undefined): boolean {
  if (actor?.dealerId !== dealerId || (userId && userId !== actor.userId)) return false;
  return !customerId || !actor.customerIds || actor.customerIds.includes(customerId);
}

const send = ({ socket }: Member, message: LiveMessage): void =>
  socket.send(JSON.stringify(message));

/** The tabs that are connected to this replica. */
export class Audience {
  private readonly members = new Set<Member>();

  constructor(private readonly log: FastifyBaseLogger) {}

  /** The first ping tells the tab that from now on it misses nothing. */
  admit(socket: WebSocket, identify: Member['identify']): void {
    const member: Member = { socket, identify };
    const ping = (): void => void this.checkThenSend(member, { type: 'ping' });
    const pings = setInterval(ping, LIVE_PING_INTERVAL_MS);
    this.members.add(member);
    socket.on('close', () => {
      clearInterval(pings);
      this.members.delete(member);
    });
    ping();
  }

  tell(change: Change): void {
    const message: LiveMessage = { type: 'changed', topic: change.topic };
    for (const member of this.members) {
      if (!concerns(change, member.actor)) continue;
      if (change.topic === 'account') void this.checkThenSend(member, message);
      else send(member, message);
    }
  }

  tellEveryone(message: LiveMessage): void {
    for (const member of this.members) send(member, message);
  }

  dismiss(): void {
    for (const { socket } of this.members) {
      socket.close(SERVICE_RESTART);
      // A sleeping laptop never answers, and would hold up a shutdown.
      setTimeout(() => socket.terminate(), CLOSE_PATIENCE_MS).unref();
    }
  }

  private async checkThenSend(member: Member, message: LiveMessage): Promise<void> {
    try {
      const wasSignedIn = member.actor !== undefined;
      member.actor = await member.identify();
      if (wasSignedIn && !member.actor) member.socket.close(LIVE_UNAUTHORIZED);
      else send(member, message);
    } catch (err) {
      this.log.warn({ err }, "couldn't check a websocket's session");
      member.socket.close(SERVICE_RESTART);
    }
  }
}
