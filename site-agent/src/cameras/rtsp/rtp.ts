const HEADER_BYTES = 12;
const MAX_FRAME_BYTES = 16_000_000;

/** RFC 3550, 5.1. */
function payloadOf(packet: Buffer): Buffer {
  const flags = packet.readUInt8(0);
  let start = HEADER_BYTES + 4 * (flags & 0x0f);
  const hasExtension = flags & 0x10;
  if (hasExtension) start += 4 + 4 * packet.readUInt16BE(start + 2);
  const padding = flags & 0x20 ? packet.readUInt8(packet.length - 1) : 0;
  return packet.subarray(start, packet.length - padding);
}

/** Gives the payloads of one frame at a time. It skips a frame that may have lost a packet. */
export async function* readFrames(nextPacket: () => Promise<Buffer>): AsyncGenerator<Buffer[]> {
  let payloads: Buffer[] = [];
  let bytes = 0;
  let isWhole = true;
  let previous: Buffer | undefined;

  while (bytes < MAX_FRAME_BYTES) {
    const packet = await nextPacket();
    if (previous) {
      const follows = packet.readUInt16BE(2) === (previous.readUInt16BE(2) + 1) % 0x10000;
      isWhole &&= follows;
      const isNewFrame = packet.readUInt32BE(4) !== previous.readUInt32BE(4);
      if (isNewFrame) {
        if (isWhole) yield payloads;
        [payloads, bytes, isWhole] = [[], 0, true];
      }
    }
    const payload = payloadOf(packet);
    if (payload.length > 0) payloads.push(payload);
    bytes += packet.length;
    previous = packet;
  }
}
