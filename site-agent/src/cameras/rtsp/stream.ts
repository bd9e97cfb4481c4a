import { parse, parseParams } from 'sdp-transform';
import { isRefusal } from '../access';
import type { Access } from '../access';
import { cleanText } from '../values';
import { RtspConnection } from './connection';
import { keyFrameReader } from './key-frame';
import type { KeyFrame } from './key-frame';
import { readFrames } from './rtp';
import type { VideoTrack } from './video-track';

const JPEG_PAYLOAD_TYPE = 26;
const MAX_CODEC_LENGTH = 20;
const CODEC_NAMES = new Map([
  ['H264', 'H.264'],
  ['H265', 'H.265'],
  ['HEVC', 'H.265'],
  ['JPEG', 'MJPEG'],
  ['MP4V-ES', 'MPEG-4'],
]);

type NextPacket = () => Promise<Buffer>;

/** Cameras expect a relative address to be appended, even to a query, and not resolved as a URL is. */
function controlUri(base: string, control: string | number = '*'): string {
  if (control === '*') return base;
  if (/^rtsp:\/\//i.test(String(control))) return String(control);
  return `${base.replace(/\/$/, '')}/${control}`;
}

async function startVideo(
  connection: RtspConnection,
  url: URL,
): Promise<[VideoTrack, NextPacket] | undefined> {
  const description = await connection.request('DESCRIBE', url.href, ['Accept: application/sdp']);
  if (description.status !== 200) return undefined;
  const session = parse(description.body);
  const video = session.media.find(({ type }) => type === 'video');
  if (!video) return undefined;

  const base = description.header('content-base')[0] ?? url.href;
  const setup = await connection.request('SETUP', controlUri(base, video.control), [
    'Transport: RTP/AVP/TCP;unicast;interleaved=0-1',
  ]);
  if (setup.status !== 200) return undefined;
  connection.session = setup.header('session')[0]?.split(';')[0];
  const channel = Number(/interleaved=(\d+)/.exec(setup.header('transport').join())?.[1] ?? 0);
  const play = await connection.request('PLAY', controlUri(base, session.control), [
    'Range: npt=0.000-',
  ]);
  if (play.status !== 200) return undefined;

  const isJpeg = Number(video.payloads) === JPEG_PAYLOAD_TYPE;
  const encoding = isJpeg ? 'JPEG' : String(video.rtp[0]?.codec ?? '').toUpperCase();
  const track = {
    codec: CODEC_NAMES.get(encoding) ?? cleanText(encoding, MAX_CODEC_LENGTH),
    parameters: parseParams(String(video.fmtp[0]?.config ?? '')),
  };
  return [track, () => connection.nextPacket(channel)];
}

/** Gives undefined for an answer without video, and rejects for no answer or a refused login. */
async function withVideo<Result>(
  url: URL,
  access: Access,
  read: (track: VideoTrack, nextPacket: NextPacket) => Promise<Result>,
): Promise<Result | undefined> {
  const connection = new RtspConnection(url, access);
  try {
    const video = await startVideo(connection, url);
    return video && (await read(...video));
  } catch (error) {
    if (isRefusal(error) || !connection.hasAnswered) throw error;
    return undefined;
  } finally {
    connection.close();
  }
}

/** Plays the stream until its first video packet, and decodes nothing. */
export function checkStream(url: URL, access: Access): Promise<VideoTrack | undefined> {
  return withVideo(url, access, async (track, nextPacket) => {
    await nextPacket();
    return track;
  });
}

export function fetchKeyFrame(url: URL, access: Access): Promise<KeyFrame | undefined> {
  return withVideo(url, access, async (track, nextPacket) => {
    const toKeyFrame = keyFrameReader(track);
    if (!toKeyFrame) return undefined;
    for await (const payloads of readFrames(nextPacket)) {
      const frame = toKeyFrame(payloads);
      if (frame) return frame;
    }
    return undefined;
  });
}
