import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Credentials } from '../cameras/access';
import { listen } from './listen';

const ENCODERS = {
  h264: ['-c:v', 'libx264', '-preset', 'ultrafast', '-tune', 'zerolatency', '-pix_fmt', 'yuv420p'],
  h265: ['-c:v', 'libx265', '-preset', 'ultrafast', '-tune', 'zerolatency', '-pix_fmt', 'yuv420p'],
  // RTP carries only JPEG with the standard Huffman tables.
  mjpeg: [
    '-c:v',
    'mjpeg',
    '-huffman',
    'default',
    '-force_duplicated_matrix',
    '1',
    '-pix_fmt',
    'yuvj420p',
  ],
};

export interface StreamOptions {
  codec?: keyof typeof ENCODERS;
  size?: string;
  /** An ffmpeg filter that spoils the test pattern, such as `boxblur=10`. */
  filter?: string;
  /** A video to loop as it is, in place of the test pattern. */
  file?: string;
}

export interface MediaServer {
  port: number;
  /** A stream's address, without a login. */
  url: (name: string) => string;
  /** Starts a stream, or replaces it, and resolves once it can be played. */
  publish: (name: string, options?: StreamOptions) => Promise<void>;
  unpublish: (name: string) => Promise<void>;
  stop: () => Promise<void>;
}

const children = new Set<ChildProcess>();
process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));

function own<Child extends ChildProcess>(child: Child): Child {
  children.add(child);
  return child.once('close', () => children.delete(child));
}

async function end(child?: ChildProcess): Promise<void> {
  if (!child || !children.has(child)) return;
  child.kill('SIGKILL');
  await once(child, 'close');
}

function inputArguments({
  codec = 'h264',
  size = '640x360',
  filter,
  file,
}: StreamOptions): string[] {
  if (file) return ['-stream_loop', '-1', '-i', file, '-c', 'copy'];
  const pattern = ['-f', 'lavfi', '-i', `testsrc2=size=${size}:rate=5`];
  return [...pattern, '-vf', filter ?? 'null', ...ENCODERS[codec], '-g', '5'];
}

function settings(port: number, login?: Credentials, digest = false): object {
  // mediamtx takes any character in a hashed password, but needs a plain one for digest.
  const hashed = (text: string): string =>
    `sha256:${createHash('sha256').update(text).digest('base64')}`;
  const reader = login
    ? { user: login.username, pass: digest ? login.password : hashed(login.password) }
    : { user: 'any' };
  return {
    rtspAddress: `127.0.0.1:${port}`,
    rtspTransports: ['tcp'],
    // With the default, it drops packets of a large key frame.
    writeQueueSize: 8192,
    rtspAuthMethods: [digest ? 'digest' : 'basic'],
    ...{ rtmp: false, hls: false, webrtc: false, srt: false },
    authInternalUsers: [
      { user: 'any', permissions: [{ action: 'publish' }] },
      { ...reader, permissions: [{ action: 'read' }] },
    ],
    paths: { all_others: {} },
  };
}

/** Starts mediamtx, from the PATH, on a free loopback port. A login is asked of readers only. */
export async function startMediaServer(
  options: { login?: Credentials; digest?: boolean } = {},
): Promise<MediaServer> {
  const { port, close } = await listen(createServer(), '127.0.0.1');
  await close();
  const folder = await mkdtemp(path.join(tmpdir(), 'mediamtx-'));
  const file = path.join(folder, 'mediamtx.yml');
  await writeFile(file, JSON.stringify(settings(port, options.login, options.digest)));

  const server = own(
    spawn('mediamtx', [file], { cwd: folder, stdio: ['ignore', 'pipe', 'ignore'] }),
  );
  server.stdout.setEncoding('utf8').setMaxListeners(0).resume();
  const publishers = new Map<string, ChildProcess>();
  const url = (name: string): string => `rtsp://127.0.0.1:${port}/${name}`;

  function logged(phrase: string, by: ChildProcess): Promise<void> {
    return new Promise((resolve, reject) => {
      let log = '';
      function read(text: string): void {
        log += text;
        if (!log.includes(phrase)) return;
        server.stdout.off('data', read);
        resolve();
      }
      server.stdout.on('data', read);
      by.once('error', reject).once('close', () =>
        reject(new Error(`${by.spawnfile} ended early. mediamtx said:\n${log}`)),
      );
    });
  }

  await logged('[RTSP]', server);
  return {
    port,
    url,
    async publish(name, stream = {}) {
      await end(publishers.get(name));
      const output = ['-f', 'rtsp', '-rtsp_transport', 'tcp', url(name)];
      const publisher = own(
        spawn('ffmpeg', ['-re', ...inputArguments(stream), ...output], { stdio: 'ignore' }),
      );
      publishers.set(name, publisher);
      await logged(`is publishing to path '${name}'`, publisher);
    },
    unpublish: (name) => end(publishers.get(name)),
    async stop() {
      await Promise.all([...publishers.values(), server].map(end));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
