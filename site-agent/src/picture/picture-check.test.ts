import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { FRAME, PictureCheck } from './picture-check';

const { width, height } = FRAME;
// Globals are slow to reach in jest's sandbox, and these are used for every pixel.
const { floor, hypot, imul } = Math;

function seeded(seed) {
  return () => (seed = (imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
const random = seeded(1);

/** A picture is a function from a place to [red, green, blue]. This one is a pile of boxes. */
function boxes(seed) {
  const next = seeded(seed);
  const side = 400;
  const pixels = new Array(side * side).fill([120, 120, 120]);
  for (let box = 0; box < 2500; box++) {
    const [left, top] = [next(), next()].map((share) => floor(share * (side - 30)));
    const color = [next(), next(), next()].map((share) => 30 + share * 200);
    const [wide, high] = [next(), next()].map((share) => 5 + floor(share * 25));
    for (let y = top; y < top + high; y++) {
      pixels.fill(color, y * side + left, y * side + left + wide);
    }
  }
  return (x, y) => pixels[(y + 100) * side + x + 70];
}

const yard = boxes(2);
const street = boxes(3);
const plain = (level) => () => [level, level, level];
const shifted = (picture, right, down) => (x, y) => picture(x + right, y + down);
const dimmed = (picture, gain) => (x, y) => picture(x, y).map((value) => value * gain);
const covered = (picture, share, cover) => (x, y) => (x < share * width ? cover : picture)(x, y);
/** Another mix of colors, lit from the middle. */
const infrared = (picture) => (x, y) => {
  const [red, , blue] = picture(x, y);
  const light = 1 - hypot(x - width / 2, y - height / 2) / 170;
  return plain((0.7 * red + 0.3 * blue) * light)();
};
const captioned = (picture) => (x, y) =>
  y > 4 && y < 12 && x < 120 && x % 7 < 3 ? [255, 255, 255] : picture(x, y);
const defocused = (picture) => (x, y) => {
  const sum = [0, 0, 0];
  for (let at = 0; at < 25; at++) {
    picture(x + (at % 5) - 2, y + floor(at / 5) - 2).forEach((v, c) => (sum[c] += v / 25));
  }
  return sum;
};

const rendered = new WeakMap();
function shoot(picture) {
  if (!rendered.has(picture)) {
    const pixels = new Uint8Array(width * height * 3);
    for (let at = 0; at < width * height; at++) {
      pixels.set(picture(at % width, (at / width) | 0), at * 3);
    }
    rendered.set(picture, pixels);
  }
  const frame = new Uint8ClampedArray(rendered.get(picture));
  for (let at = 0; at < frame.length; at += 3) {
    const noise = (random() - 0.5) * 6;
    for (let channel = 0; channel < 3; channel++) frame[at + channel] += noise;
  }
  return new Uint8Array(frame.buffer);
}

const night = infrared(yard);
const black = captioned(plain(4));
const gray = plain(128);
const turned = shifted(yard, 26, 0);
const soft = defocused(yard);

let folder;
let file;
let check;

async function show(picture, checks = 3) {
  const verdicts = [];
  while (verdicts.length < checks) verdicts.push(await check.inspect(shoot(picture)));
  return verdicts;
}
const verdictOn = async (picture, checks = 3) => (await show(picture, checks)).at(-1);
const restart = () => (check = new PictureCheck(file));
const CLEAR = ['clear', 'clear', 'clear'];

beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'picture-'));
  file = path.join(folder, 'views', 'camera');
  restart();
});
afterEach(() => rm(folder, { recursive: true }));

describe('a new camera', () => {
  test('is learned from three frames that agree', async () => {
    await show(street, 2);
    expect(await show(yard, 2)).toEqual(['learning', 'learning']);
    expect(check.isSettled).toBe(false);
    expect(await verdictOn(yard, 1)).toBe('clear');
    expect(check.isSettled).toBe(true);
  });

  test('with its cap on is blocked, and is learned once the cap is off', async () => {
    expect(await show(black)).toEqual(['learning', 'learning', 'blocked']);
    expect(await verdictOn(yard)).toBe('clear');
    expect(await verdictOn(turned)).toBe('moved');
  });

  test('installed at night learns its first day without an alarm', async () => {
    await show(night);
    expect(await show(yard)).toEqual(CLEAR);
  });

  test('refuses a frame of another size, and carries on', async () => {
    await expect(check.inspect(new Uint8Array(10))).rejects.toThrow('256x144 rgb24');
    expect(await verdictOn(yard)).toBe('clear');
  });
});

describe('a learned camera', () => {
  beforeEach(() => show(yard));

  test.each([
    ['blocked', 'a gray cover', gray],
    ['blocked', 'darkness under a caption', black],
    ['blocked', 'half a cover', covered(yard, 0.5, plain(10))],
    ['blurred', 'defocus', soft],
    ['moved', 'a pan', turned],
    ['moved', 'a tilt', shifted(yard, 0, -14)],
    ['moved', 'another view', street],
  ])('is %s by %s at the third check, and clears at the second', async (fault, _, picture) => {
    expect(await show(picture, 2)).toEqual(['clear', 'clear']);
    expect(check.isSettled).toBe(false);
    expect(await verdictOn(picture, 1)).toBe(fault);
    expect(check.isSettled).toBe(true);
    expect(await show(yard, 2)).toEqual([fault, 'clear']);
  });

  test.each([
    ['dusk', dimmed(yard, 0.2)],
    ['the last of the light', dimmed(yard, 0.08)],
    ['a swaying pole', shifted(yard, 5, -3)],
    ['a parked van', covered(yard, 0.2, plain(230))],
    ['the first night', night],
  ])('stays clear through %s', async (_, picture) => {
    expect(await show(picture)).toEqual(CLEAR);
    expect(check.isSettled).toBe(true);
  });

  test('ignores faults that are not in a row', async () => {
    await show(gray, 2);
    await show(yard, 1);
    expect(await show(gray, 2)).toEqual(['clear', 'clear']);
  });

  test('counts faults of different kinds together, and holds the kind that it named', async () => {
    await show(gray, 2);
    expect(await verdictOn(soft, 1)).toBe('blocked');
    expect(await verdictOn(turned, 9)).toBe('blocked');
    expect(await verdictOn(turned, 1)).toBe('moved');
  });

  test.each([
    ['a gray cover', gray],
    ['a patterned gray cover', infrared(street)],
    ['a turned view', infrared(turned)],
    ['a defocused view', infrared(soft)],
  ])('does not learn %s as its night', async (_, picture) => {
    expect(await verdictOn(picture, 5)).not.toBe('clear');
    await show(yard, 2);
    expect(await show(night)).toEqual(CLEAR);
  });

  test('follows a scene that changes bit by bit', async () => {
    for (const share of [0.25, 0.5, 0.75, 1]) {
      expect(new Set(await show(covered(yard, share, street), 8))).toEqual(new Set(['clear']));
    }
  });

  test('does not follow a camera that sags bit by bit', async () => {
    for (const down of [2, 4, 6]) await show(shifted(yard, 0, down), 6);
    expect(await verdictOn(shifted(yard, 0, 10))).toBe('moved');
  });

  test('keeps a fault and its reference over a restart', async () => {
    await show(turned);
    restart();
    expect(new Set(await show(turned, 12))).toEqual(new Set(['moved']));
    expect(await verdictOn(yard, 2)).toBe('clear');
  });

  test('forgets day and night when the view is accepted, even during a check', async () => {
    await show(night);
    await show(turned);
    await Promise.all([check.inspect(shoot(turned)), check.acceptView()]);
    restart();
    expect(await show(turned)).toEqual(['learning', 'learning', 'clear']);
    expect(await show(infrared(turned))).toEqual(CLEAR);
  });

  test('may go dark once darkness is accepted, and is still watched in the light', async () => {
    await check.acceptView();
    expect(await show(black)).toEqual(CLEAR);
    await show(yard);
    restart();
    expect(await show(black)).toEqual(CLEAR);
    expect(await verdictOn(gray)).toBe('blocked');
    expect(await verdictOn(black)).toBe('blocked');
  });

  test('learns again when its file is damaged', async () => {
    const bytes = await readFile(file);
    bytes[bytes.length >> 1] ^= 1;
    await writeFile(file, bytes);
    restart();
    expect(await show(street)).toEqual(['learning', 'learning', 'clear']);
  });

  test('keeps its views from other users', async () => {
    expect((await stat(file)).mode & 0o777).toBe(0o600);
    expect((await stat(path.dirname(file))).mode & 0o777).toBe(0o700);
  });
});
