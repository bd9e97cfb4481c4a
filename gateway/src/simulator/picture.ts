import { crc32, deflateSync } from 'node:zlib';

const WIDTH = 640;
const HEIGHT = 360;
const HORIZON = 190;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

type Colour = [red: number, green: number, blue: number];

/** A building with a door and windows, and a path that leads up to it. */
function colourAt(x: number, y: number): Colour {
  const fromCentre = Math.abs(x - WIDTH / 2);
  if (y >= HORIZON) return fromCentre < 40 + (y - HORIZON) * 0.8 ? [168, 166, 160] : [98, 128, 88];
  if (y < 50 || fromCentre > 230) return [150 + y / 4, 185 + y / 5, 220];
  if (y < 64) return [84, 78, 76];
  if (fromCentre < 30 && y > 104) return [62, 72, 88];
  const isWindow = y > 96 && y < 146 && fromCentre > 70 && fromCentre < 210 && fromCentre % 80 < 50;
  return isWindow ? [120, 152, 178] : [198, 178, 156];
}

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.alloc(data.length + 12);
  framed.writeUInt32BE(data.length);
  framed.write(type, 4);
  data.copy(framed, 8);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** What a simulated camera sees, as a PNG. */
export function drawPicture(): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(WIDTH);
  header.writeUInt32BE(HEIGHT, 4);
  header.set([8, 2], 8); // 8 bits a channel, RGB

  // Each line starts with a byte that names its filter, and 0 is none.
  const lineLength = 1 + WIDTH * 3;
  const pixels = Buffer.alloc(lineLength * HEIGHT);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) pixels.set(colourAt(x, y), y * lineLength + 1 + x * 3);

  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
