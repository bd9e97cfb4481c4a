// Our own, because yellowstone 2.1 follows redirects, can't answer most digest challenges,
// and throws from its socket's handler when a packet arrives in pieces.
import { connect } from 'node:net';
import type { Socket } from 'node:net';
import { CameraFailure, onDeadline } from '../access';
import type { Access } from '../access';
import { basicSigner, digestSigner } from '../signing';
import type { Signer } from '../signing';

const RTSP_PORT = 554;
const PACKET_MARK = 0x24;
const MAX_MESSAGE_BYTES = 100_000;
const GOODBYE_MS = 1000;

export interface RtspReply {
  status: number;
  header: (name: string) => string[];
  body: string;
}

interface Packet {
  channel: number;
  data: Buffer;
}

/** One TCP connection, which carries both the requests and the packets (RFC 2326, 10.12). */
export class RtspConnection {
  /** Whether the other end has shown that it speaks RTSP. */
  hasAnswered = false;
  session: string | undefined;
  private readonly socket: Socket;
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private unread: Buffer = Buffer.alloc(0);
  private sequence = 0;
  private sign: Signer | undefined;

  constructor(
    private readonly url: URL,
    private readonly access: Access,
  ) {
    access.signal.throwIfAborted();
    const host = url.hostname.replace(/^\[|\]$/g, '');
    this.socket = connect({ host, port: Number(url.port || RTSP_PORT), noDelay: true });
    this.chunks = this.socket[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
    const cancelDeadline = onDeadline(access, () => this.socket.destroy());
    this.socket.on('error', () => undefined).once('close', cancelDeadline);
  }

  /** Logs in when asked to. `uri` is only text in the request; it never changes the host. */
  async request(method: string, uri: string, headers: string[] = []): Promise<RtspReply> {
    const { login } = this.access;
    const wasAccepted = !!this.sign;
    let reply = await this.exchange(method, uri, headers);
    if (reply.status === 401 && login) {
      const challenges = reply.header('www-authenticate');
      this.sign = digestSigner(login, challenges) ?? basicSigner(login, challenges);
      reply = await this.exchange(method, uri, headers);
    }
    // A login that this connection has already got through is right, whatever is refused later.
    if (reply.status === 401 && !wasAccepted) throw new CameraFailure('password_refused');
    return reply;
  }

  async nextPacket(channel: number): Promise<Buffer> {
    for (;;) {
      const message = await this.next();
      if ('channel' in message && message.channel === channel) return message.data;
    }
  }

  /** Ends the session first, since a camera has room for few. */
  close(): void {
    if (!this.session || this.socket.destroyed) return void this.socket.destroy();
    this.send('TEARDOWN', this.url.href, []);
    this.socket.end();
    setTimeout(() => this.socket.destroy(), GOODBYE_MS).unref();
    void this.drain();
  }

  private async drain(): Promise<void> {
    while (await this.nextChunk());
  }

  private async exchange(method: string, uri: string, headers: string[]): Promise<RtspReply> {
    this.send(method, uri, headers);
    for (;;) {
      const message = await this.next();
      // A request from the camera, such as REDIRECT, has no status.
      if ('status' in message && message.status) return message;
    }
  }

  private send(method: string, uri: string, headers: string[]): void {
    const authorization = this.sign?.(method, uri);
    const lines = [
      `${method} ${uri} RTSP/1.0`,
      `CSeq: ${++this.sequence}`,
      'User-Agent: site-agent',
      ...(authorization ? [`Authorization: ${authorization}`] : []),
      ...(this.session ? [`Session: ${this.session}`] : []),
      ...headers,
    ];
    this.socket.write(`${lines.map((line) => line.replace(/[\r\n]/g, '')).join('\r\n')}\r\n\r\n`);
  }

  private async nextChunk(): Promise<Buffer | undefined> {
    return (await this.chunks.next().catch(() => undefined))?.value;
  }

  private async next(): Promise<RtspReply | Packet> {
    for (;;) {
      const message = this.unread[0] === PACKET_MARK ? this.takePacket() : this.takeReply();
      if (message) return message;
      if (this.unread.length > MAX_MESSAGE_BYTES) throw new CameraFailure('not_a_camera');
      const chunk = await this.nextChunk();
      if (!chunk) throw new CameraFailure('unreachable');
      this.unread = Buffer.concat([this.unread, chunk]);
    }
  }

  private take(length: number): Buffer | undefined {
    if (this.unread.length < length) return undefined;
    const taken = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    return taken;
  }

  private takePacket(): Packet | undefined {
    const packet = this.unread.length >= 4 ? this.take(4 + this.unread.readUInt16BE(2)) : undefined;
    return packet && { channel: packet.readUInt8(1), data: packet.subarray(4) };
  }

  private takeReply(): RtspReply | undefined {
    const text = this.unread.toString('latin1');
    if (!this.hasAnswered && !'RTSP/'.startsWith(text.slice(0, 5)))
      throw new CameraFailure('not_a_camera');
    const head = /^.*?\r?\n\r?\n/s.exec(text)?.[0];
    if (!head) return undefined;

    const header = (name: string): string[] =>
      [...head.matchAll(new RegExp(`^${name}:(.*)$`, 'gim'))].map(([, value = '']) => value.trim());
    const message = this.take(head.length + Math.max(0, Number(header('content-length')[0]) || 0));
    if (!message) return undefined;
    this.hasAnswered = true;
    const status = Number(/^\s*RTSP\/\S+ (\d+)/.exec(head)?.[1]);
    return { status, header, body: message.subarray(head.length).toString() };
  }
}
