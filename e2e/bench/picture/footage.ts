import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { FRAME } from '@portal/site-agent/picture/picture-check';

const FOLDER = '/usr/share/doc/opencv-doc/examples/data';
const FRAME_BYTES = FRAME.width * FRAME.height * 3;
/** The size at which footage is spoiled and compressed, like a camera's second stream. */
export const STREAM = { width: 512, height: 288 };

export interface Scene {
  file: string;
  /** The numbers of the frames to use, in the order of the checks. A still has only frame 0. */
  frames: number[];
}

/** A filter graph with one input and one output, applied to some of a scene's frames. */
export interface Take {
  filter: string;
  start: number;
  count: number;
}

export function footagePath(file: string): string {
  const found = path.join(FOLDER, file);
  if (!existsSync(found)) {
    throw new Error(`${found} is missing. Install it with: sudo apt-get install opencv-doc ffmpeg`);
  }
  return found;
}

async function ffmpeg(options: string[], input?: Buffer): Promise<Buffer> {
  const run = promisify(execFile)('ffmpeg', ['-v', 'error', ...options, '-'], {
    encoding: 'buffer',
    maxBuffer: Infinity,
  });
  // If ffmpeg stops reading, its own message says why.
  run.child.stdin?.on('error', () => undefined).end(input);
  return (await run).stdout;
}

function split(bytes: Buffer, size: number): Buffer[] {
  return Array.from({ length: bytes.length / size }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
}

/** Films each take as a camera would, and gives its frames as the agent would get them. */
export async function film({ file, frames }: Scene, takes: Take[]): Promise<Buffer[][]> {
  const size = `${STREAM.width}x${STREAM.height}`;
  const raw = ['-f', 'rawvideo', '-pix_fmt', 'yuv420p', '-s', size];
  const select = `select='${frames.map((frame) => `eq(n,${frame})`).join('+')}'`;
  const source = split(
    await ffmpeg(['-i', footagePath(file), '-vf', select, '-vsync', 'passthrough', ...raw]),
    STREAM.width * STREAM.height * 1.5,
  );

  // One graph for all takes, since starting ffmpeg costs more than filtering a few frames.
  const pictures = takes.flatMap(({ start, count }) =>
    Array.from({ length: count }, (_, index) => source[(start + index) % source.length]!),
  );
  let end = 0;
  const branches = takes.map(({ filter, count }, index) => {
    const trim = `trim=start_frame=${end}:end_frame=${(end += count)},setpts=PTS-STARTPTS`;
    const own = filter.replaceAll(/\[(\w+)\]/g, `[$1_${index}]`);
    return `[in${index}]${trim},${own},format=yuv420p,setsar=1[out${index}]`;
  });
  const labels = (name: string) => takes.map((_, index) => `[${name}${index}]`).join('');
  // Cameras print their clock over the picture, and it stays sharp and in place through any fault.
  const clock = `drawtext=text='2026-01-01 %{pts\\:hms}':x=10:y=8:fontsize=14:fontcolor=white:borderw=1`;
  const graph = [
    `split=${takes.length}${labels('in')}`,
    ...branches,
    `${labels('out')}concat=n=${takes.length},setpts=N/TB,${clock}`,
  ].join(';');
  const h264 = '-c:v libx264 -preset ultrafast -g 1 -qp 30 -f h264'.split(' ');
  const stream = await ffmpeg(
    [...raw, '-r', '1', '-i', '-', '-filter_complex', graph, '-vsync', 'passthrough', ...h264],
    Buffer.concat(pictures),
  );

  const scale = `scale=${FRAME.width}:${FRAME.height}:flags=area`;
  const rgb = ['-vsync', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgb24'];
  const small = split(await ffmpeg(['-i', '-', '-vf', scale, ...rgb], stream), FRAME_BYTES);
  if (small.length !== end) throw new Error(`${file} gave ${small.length} frames, not ${end}.`);
  return takes.map(({ count }) => small.splice(0, count));
}
