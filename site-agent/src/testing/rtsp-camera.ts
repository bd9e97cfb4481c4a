import { createServer } from 'node:net';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Account, DigestAlgorithm } from './account';
import { listen } from './listen';
import type { Listener } from './listen';

/** Closed, so it is harmless even if a bug contacts it. */
export const WRONG_HOST = '127.0.0.99';

export type StreamState = 'playing' | 'missing' | 'silent' | 'audio_only' | 'hung' | 'redirected';

export interface RtspCamera extends Listener {
  url: (name: string) => string;
  /** A stream that isn't named here is playing. */
  streams: Record<string, StreamState>;
  redirectTo: string;
  requests: string[];
}

interface RtspCameraOptions {
  host?: string;
  account?: Account;
  digest?: DigestAlgorithm;
}

const AUDIO = ['m=audio 0 RTP/AVP 0', 'a=control:sound'];
const VIDEO = ['m=video 0 RTP/AVP 96', 'a=rtpmap:96 H264/90000', 'a=control:picture'];
const VIDEO_PACKET = Buffer.from('2400000e' + '80e000010000000100000001' + '419a', 'hex');
const SENDER_REPORT = Buffer.from('24010008' + '80c9000100000001', 'hex');

/** An RTSP server that needs only Node and can misbehave. Its packets hold no real picture. */
export async function startRtspCamera(options: RtspCameraOptions = {}): Promise<RtspCamera> {
  const { host = '127.0.0.1', account, digest = 'MD5' } = options;

  function answer(socket: Socket, [requestLine = '', ...headers]: string[]): void {
    const [method = '', uri = ''] = requestLine.split(' ');
    const header = (name: string): string | undefined =>
      headers.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
    const reply = (status: string, lines: string[] = [], body = ''): void => {
      const head = [`RTSP/1.0 ${status}`, `CSeq: ${header('CSeq')}`, ...lines];
      socket.write([...head, `Content-Length: ${body.length}`, '', body].join('\r\n'));
    };
    const name = new URL(uri).pathname.split('/')[1] ?? '';
    const state = camera.streams[name] ?? 'playing';
    camera.requests.push(`${method} ${name}`);
    if (state === 'hung' || method === 'TEARDOWN') return;

    const login = header('Authorization');
    if (account && !(login && account.acceptsDigest(login, digest, method, uri)))
      return reply('401 Unauthorized', [`WWW-Authenticate: ${account.challenge(digest)}`]);
    if (state === 'missing') return reply('404 Not Found');
    if (state === 'redirected') return reply('302 Found', [`Location: ${camera.redirectTo}`]);

    if (method === 'DESCRIBE') {
      const tracks = state === 'audio_only' ? AUDIO : [...AUDIO, ...VIDEO];
      const description = ['v=0', 's=Test', 't=0 0', ...tracks, ''].join('\r\n');
      return reply('200 OK', [`Content-Base: rtsp://${WRONG_HOST}/${name}/`], description);
    }
    if (method === 'SETUP') {
      if (!uri.endsWith(`/${name}/picture`)) return reply('404 Not Found');
      return reply('200 OK', ['Session: 7;timeout=60', `Transport: ${header('Transport')}`]);
    }
    if (header('Session') !== '7') return reply('454 Session Not Found');
    reply('200 OK');
    socket.write(SENDER_REPORT);
    if (state === 'silent') return;
    // In two pieces, as TCP may deliver it.
    socket.write(VIDEO_PACKET.subarray(0, 3));
    setTimeout(() => socket.write(VIDEO_PACKET.subarray(3)), 5);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const lines: string[] = [];
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('line', (line) => (line ? lines.push(line) : answer(socket, lines.splice(0))))
      .on('error', () => socket.destroy());
  });
  const listener = await listen(server, host);
  const camera: RtspCamera = {
    ...listener,
    url: (name) => `rtsp://${host}:${listener.port}/${name}`,
    streams: {},
    redirectTo: `rtsp://${WRONG_HOST}/`,
    requests: [],
  };
  return camera;
}
