import { execFile } from 'node:child_process';
import pLimit from 'p-limit';
import { say } from '../messages';
import type { KeyFrame } from './rtsp/key-frame';
import { cleanSize } from './values';
import type { Size } from './values';

const PROCESSES = 2;
const TIMEOUT_MS = 20_000;
const MAX_OUTPUT_BYTES = 20_000_000;
const MAX_SNAPSHOT_BYTES = 700_000;
/** Tried in turn, until the picture is small enough. */
const SNAPSHOT_SIDES = [1920, 1280, 640];

/** Runs ffmpeg on a frame that it gets through a pipe, so it never sees an address or a password. */
export class Decoder {
  private readonly limit = pLimit(PROCESSES);

  constructor(private readonly ffmpeg: string) {}

  toRgb(frame: KeyFrame, { width, height }: Size, signal: AbortSignal): Promise<Buffer> {
    const output = [
      '-vf',
      `scale=${width}:${height}:flags=area`,
      '-pix_fmt',
      'rgb24',
      '-f',
      'rawvideo',
    ];
    return this.limit(() => this.run(frame, output, signal));
  }

  async measure(frame: KeyFrame, signal: AbortSignal): Promise<Size | undefined> {
    const summary = await this.limit(() =>
      this.run(frame, ['-c', 'copy', '-f', 'framecrc'], signal),
    );
    const [, width, height] = /#dimensions 0: (\d+)x(\d+)/.exec(summary.toString()) ?? [];
    return cleanSize(Number(width), Number(height));
  }

  /** It skips the queue, since a dealer is waiting. */
  async toJpeg(frame: KeyFrame, signal: AbortSignal): Promise<Buffer> {
    for (const side of SNAPSHOT_SIDES) {
      const scale = `scale='min(${side},iw)':'min(${side},ih)':force_original_aspect_ratio=decrease`;
      const output = ['-vf', scale, '-pix_fmt', 'yuvj420p', '-q:v', '5', '-f', 'mjpeg'];
      const jpeg = await this.run(frame, output, signal);
      if (jpeg.length <= MAX_SNAPSHOT_BYTES) return jpeg;
    }
    throw new Error('The picture is too large.');
  }

  private run({ format, data }: KeyFrame, output: string[], signal: AbortSignal): Promise<Buffer> {
    const input = ['-protocol_whitelist', 'pipe', '-threads', '1', '-f', format, '-i', 'pipe:0'];
    const args = ['-v', 'quiet', ...input, '-frames:v', '1', '-threads', '1', ...output, 'pipe:1'];
    const limits = {
      signal,
      timeout: TIMEOUT_MS,
      killSignal: 'SIGKILL',
      maxBuffer: MAX_OUTPUT_BYTES,
    } as const;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const child = execFile(
        this.ffmpeg,
        args,
        { ...limits, encoding: 'buffer', windowsHide: true },
        (error, result) => {
          if (error || result.length === 0) reject(new Error(say('undecodable')));
          else resolve(result);
        },
      );
      child.stdin?.on('error', () => undefined).end(data);
    });
  }
}
