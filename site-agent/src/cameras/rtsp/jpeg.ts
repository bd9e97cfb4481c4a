// RTP strips a JPEG of its headers, and RFC 2435 says how to put them back.

const TABLE_BYTES = 64;
/** The JPEG standard's tables K.1 and K.2, in zigzag order. */
const STANDARD_TABLES = Buffer.from(
  '100b0c0e0c0a100e0d0e1211101318281a181616183123251d283a333d3c3933' +
    '383740485c4e404457453738506d51575f626768673e4d71797064785c656763' +
    '1112121815182f1a1a2f634238426363'.padEnd(2 * TABLE_BYTES, '63'),
  'hex',
);
const MARKERS = { start: 0xd8, end: 0xd9, tables: 0xdb, restart: 0xdd, frame: 0xc0, scan: 0xda };

const word = (value: number): number[] => [value >> 8, value & 0xff];
const segment = (marker: number, bytes: number[]): number[] => [
  0xff,
  marker,
  ...word(bytes.length + 2),
  ...bytes,
];

function scaledTables(quality: number): Uint8Array {
  const percent = quality < 50 ? Math.floor(5000 / quality) : 200 - 2 * quality;
  return STANDARD_TABLES.map((value) => Math.min(255, Math.max(1, (value * percent + 50) / 100)));
}

/** It writes no Huffman tables, since ffmpeg assumes the standard ones, as RTP does. */
export function assembleJpeg(payloads: Buffer[]): Buffer | undefined {
  const [first, ...rest] = payloads;
  if (first?.readUIntBE(1, 3) !== 0) return undefined;
  const [type = 0, quality = 0, widthBlocks = 0, heightBlocks = 0] = first.subarray(4);
  const hasRestarts = type >= 64;
  const headerBytes = hasRestarts ? 12 : 8;

  const hasOwnTables = quality >= 128;
  const dataStart = headerBytes + (hasOwnTables ? 4 + first.readUInt16BE(headerBytes + 2) : 0);
  const tables = hasOwnTables ? first.subarray(headerBytes + 4, dataStart) : scaledTables(quality);
  if (tables.length < TABLE_BYTES) return undefined;

  const lumaSampling = type % 64 === 0 ? 0x21 : 0x22;
  const components = [3, ...[1, lumaSampling, 0], ...[2, 0x11, 1], ...[3, 0x11, 1]];
  const headers = [
    ...[0xff, MARKERS.start],
    ...segment(MARKERS.tables, [
      0,
      ...tables.subarray(0, TABLE_BYTES),
      1,
      ...tables.subarray(-TABLE_BYTES),
    ]),
    ...(hasRestarts ? segment(MARKERS.restart, [...first.subarray(8, 10)]) : []),
    ...segment(MARKERS.frame, [
      8,
      ...word(heightBlocks * 8),
      ...word(widthBlocks * 8),
      ...components,
    ]),
    ...segment(MARKERS.scan, [3, 1, 0x00, 2, 0x11, 3, 0x11, 0, 63, 0]),
  ];
  return Buffer.concat([
    Buffer.from(headers),
    first.subarray(dataStart),
    ...rest.map((payload) => payload.subarray(headerBytes)),
    Buffer.from([0xff, MARKERS.end]),
  ]);
}
