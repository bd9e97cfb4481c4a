import { assembleJpeg } from './jpeg';
import type { VideoTrack } from './video-track';

/** One picture that decodes by itself, in a format that ffmpeg reads from a pipe. */
export interface KeyFrame {
  format: 'h264' | 'hevc' | 'mjpeg';
  data: Buffer;
}

/** How a codec's NAL units travel in RTP. */
interface Packing {
  format: KeyFrame['format'];
  headerBytes: number;
  typeOf: (unit: Buffer) => number;
  /** The header of the unit that a fragment is part of. */
  headerOf: (fragment: Buffer) => number[];
  aggregate: number;
  fragment: number;
  keyTypes: number[];
  parameterTypes: number[];
  parameterNames: string[];
}

/** RFC 6184. */
const H264: Packing = {
  format: 'h264',
  headerBytes: 1,
  typeOf: ([first = 0]) => first & 0x1f,
  headerOf: ([first = 0, second = 0]) => [(first & 0xe0) | (second & 0x1f)],
  aggregate: 24,
  fragment: 28,
  keyTypes: [5],
  parameterTypes: [7, 8],
  parameterNames: ['sprop-parameter-sets'],
};

/** RFC 7798. */
const H265: Packing = {
  format: 'hevc',
  headerBytes: 2,
  typeOf: ([first = 0]) => (first >> 1) & 0x3f,
  headerOf: ([first = 0, second = 0, third = 0]) => [
    (first & 0x81) | ((third & 0x3f) << 1),
    second,
  ],
  aggregate: 48,
  fragment: 49,
  keyTypes: [16, 17, 18, 19, 20, 21],
  parameterTypes: [32, 33, 34],
  parameterNames: ['sprop-vps', 'sprop-sps', 'sprop-pps'],
};

const START_CODE = Buffer.from([0, 0, 0, 1]);
const MAX_PARAMETER_SETS = 32;

const startsWithSetBit = (unit: Buffer, { headerBytes }: Packing): boolean =>
  (unit[headerBytes] ?? 0) >= 0x80;

function unpack(payloads: Buffer[], packing: Packing): Buffer[] {
  const units: Buffer[][] = [];
  let fragments: Buffer[] = [];
  for (const payload of payloads) {
    const type = packing.typeOf(payload);
    if (type === packing.fragment) {
      const isFirst = startsWithSetBit(payload, packing);
      if (isFirst) {
        fragments = [Buffer.from(packing.headerOf(payload))];
        units.push(fragments);
      }
      fragments.push(payload.subarray(packing.headerBytes + 1));
    } else if (type === packing.aggregate) {
      for (let at = packing.headerBytes; at + 2 < payload.length;) {
        const end = at + 2 + payload.readUInt16BE(at);
        units.push([payload.subarray(at + 2, end)]);
        at = end;
      }
    } else {
      units.push([payload]);
    }
  }
  return units.map((parts) => Buffer.concat(parts));
}

type KeyFrameReader = (payloads: Buffer[]) => KeyFrame | undefined;

function nalReader(packing: Packing, { parameters }: VideoTrack): KeyFrameReader {
  let parameterSets: Buffer[] = packing.parameterNames
    .flatMap((name) => parameters[name]?.toString().split(',') ?? [])
    .map((encoded) => Buffer.from(encoded, 'base64'));

  return (payloads) => {
    const units = unpack(payloads, packing);
    const ofTypes = (types: number[]): Buffer[] =>
      units.filter((unit) => types.includes(packing.typeOf(unit)));
    parameterSets = [...parameterSets, ...ofTypes(packing.parameterTypes)].slice(
      -MAX_PARAMETER_SETS,
    );
    const slices = ofTypes(packing.keyTypes);
    // The bit marks a picture's first slice; without it, we joined in the middle.
    if (!slices[0] || !startsWithSetBit(slices[0], packing)) return undefined;
    const data = Buffer.concat([...parameterSets, ...slices].flatMap((unit) => [START_CODE, unit]));
    return { format: packing.format, data };
  };
}

function readJpeg(payloads: Buffer[]): KeyFrame | undefined {
  const data = assembleJpeg(payloads);
  return data && { format: 'mjpeg', data };
}

/** Gives a function that is fed each frame's payloads, or undefined for a codec that we can't read. */
export function keyFrameReader(track: VideoTrack): KeyFrameReader | undefined {
  if (track.codec === 'H.264') return nalReader(H264, track);
  if (track.codec === 'H.265') return nalReader(H265, track);
  return track.codec === 'MJPEG' ? readJpeg : undefined;
}
