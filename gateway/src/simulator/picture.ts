import { PNG } from 'pngjs';

const WIDTH = 640;
const HEIGHT = 360;
const HORIZON = 190;
const OPAQUE = 255;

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

/** What a simulated camera sees, as a PNG. */
export function drawPicture(): Buffer {
  const picture = new PNG({ width: WIDTH, height: HEIGHT });
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++)
      picture.data.set([...colourAt(x, y), OPAQUE], (y * WIDTH + x) * 4);
  return PNG.sync.write(picture, { filterType: 0, deflateStrategy: 0 });
}
