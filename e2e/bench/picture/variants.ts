import type { PictureFault } from '@portal/shared-contracts/devices';
import { footagePath, STREAM, type Scene } from './footage';

/** Scenes, with the ffmpeg filters that spoil them. Lengths are shares of the picture's size. */
export interface Suite {
  scenes: Scene[];
  /** How the camera shows the scene at night. */
  night: string;
  /** Changes that must raise no alarm. */
  harmless: Record<string, string>;
  faults: Record<PictureFault, Record<string, string>>;
}

const { width, height } = STREAM;
const every = (step: number, first: number, count: number) =>
  Array.from({ length: count }, (_, index) => first + index * step);
const still = (file: string): Scene => ({ file, frames: [0] });

/** The camera sees the middle 80% of the footage, so that a turn brings real scenery into view. */
export const aim = (right: number | string = 0, down: number | string = 0) =>
  `crop=iw*0.8:ih*0.8:iw*(0.1+0.8*(${right})):ih*(0.1+0.8*(${down})),scale=${width}:${height}`;
export const noise = (strength: number) => `noise=c0s=${strength}:c0f=t`;

const spoil = (filter: string) => `${aim()},${filter}`;
const sway = (reach: number) => aim(`${reach}*sin(n*2)`, `${reach}*cos(n*3)`);
const dim = (gain: string | number) =>
  `eq=eval=frame:contrast='${gain}':saturation='${gain}':brightness='0.44*((${gain})-1)'`;
const defocus = (sigma: number) => spoil(`gblur=sigma=${sigma * width}:steps=3`);
const roll = (degrees: number) => `rotate=${degrees}*PI/180,${aim()}`;

const PARTS = {
  all: [0, 0, 1, 1],
  'left half': [0, 0, 0.5, 1],
  'right half': [0.5, 0, 0.5, 1],
  'top 60%': [0, 0, 1, 0.6],
  'bottom 60%': [0, 0.4, 1, 0.6],
  'left 75%': [0, 0, 0.75, 1],
  'middle 64%': [0.1, 0.1, 0.8, 0.8],
} as const;

function paint(color: string, part: keyof typeof PARTS): string {
  const [x, y, w, h] = PARTS[part];
  return spoil(`drawbox=iw*${x}:ih*${y}:iw*${w}:ih*${h}:${color}:fill`);
}

/** Another picture held before the lens, and out of focus by `sigma`. */
function hold(file: string, sigma: number, part: keyof typeof PARTS): string {
  const [x, y, w, h] = PARTS[part];
  const cover = `movie=${footagePath(file)},scale=${width * w}:${height * h},gblur=sigma=${sigma * width}`;
  return `${aim()}[scene];${cover}[cover];[scene][cover]overlay=W*${x}:H*${y}`;
}

/** The thresholds were chosen while looking at these results. */
export const tuningSuite = (): Suite => ({
  scenes: [
    { file: 'vtest.avi', frames: every(12, 0, 33) },
    { file: 'tree.avi', frames: every(1, 0, 30) },
    still('building.jpg'),
    still('stuff.jpg'),
  ],
  // Infrared: foliage turns bright, and the light falls off toward the corners.
  night: `colorchannelmixer=0:1:0:0:0:1:0:0:0:1:0:0,format=yuv420p,${dim(0.6)},vignette=PI/4`,
  harmless: {
    dusk: spoil(`${dim('max(0.15,1-n*0.1)')},${noise(8)}`),
    'lights dimmed at once': spoil(dim(0.25)),
    noise: spoil('noise=alls=30:allf=t'),
    'bright sun': spoil('eq=contrast=1.4:brightness=0.1'),
    'swaying pole': sway(0.01),
    monochrome: spoil('hue=s=0'),
    'monochrome, dark and noisy': spoil(`hue=s=0,${dim(0.3)},${noise(16)}`),
    'monochrome, in a spotlight': spoil('hue=s=0,vignette=PI/2.5'),
  },
  faults: {
    blocked: {
      black: paint('black', 'all'),
      white: paint('white', 'all'),
      gray: paint('gray', 'all'),
      'left half, dark': paint('0x181410', 'left half'),
      'top 60%, bright': paint('0xe0d8c8', 'top 60%'),
      'left 75%, gray': paint('gray', 'left 75%'),
      'soft texture': hold('baboon.jpg', 0.01, 'all'),
      'sharp gray texture': hold('sudoku.png', 0, 'all'),
      'bottom 60%, soft texture': hold('fruits.jpg', 0.02, 'bottom 60%'),
    },
    blurred: { '0.4%': defocus(0.004), '0.8%': defocus(0.008), '2%': defocus(0.02) },
    moved: {
      left: aim(-0.1, 0),
      down: aim(0, 0.1),
      'up and right': aim(0.07, -0.07),
      'rolled 15°': roll(15),
    },
  },
});

/** Other frames, scenes and variants, which played no part in choosing the thresholds. */
export const heldOutSuite = (): Suite => ({
  scenes: [
    { file: 'vtest.avi', frames: every(12, 400, 33) },
    // A hand passes close to the lens in the last 14 of these.
    { file: 'tree.avi', frames: every(1, 30, 38) },
    still('leuvenA.jpg'),
    still('home.jpg'),
    still('aero1.jpg'),
  ],
  night: `colorchannelmixer=.7:.3:0:0:.7:.3:0:0:.7:.3:0:0,format=yuv420p,eq=gamma=0.8,${dim(0.7)},vignette=PI/3.5:y0=h*0.7`,
  harmless: {
    dusk: spoil(`colortemperature=4000,format=yuv420p,${dim('max(0.12,1-n*0.15)')},${noise(12)}`),
    noise: spoil('noise=alls=40:allf=t'),
    haze: spoil('eq=contrast=0.45:brightness=0.12:saturation=0.5'),
    'passing clouds': spoil(dim('0.75+0.25*sin(n*2)')),
    'a shadow over half': paint('black@0.55', 'right half'),
    'swaying pole': sway(0.015),
    monochrome: spoil('format=gray'),
    'monochrome, inverted': spoil('hue=s=0,negate'),
    'monochrome, dark and noisy': spoil(`hue=s=0,${dim(0.4)},vignette=PI/4,${noise(20)}`),
  },
  faults: {
    blocked: {
      'dark and noisy': `${paint('0x101010', 'all')},${noise(20)}`,
      red: paint('0xa02018', 'all'),
      'glowing gray': `${paint('0xc0c0c0', 'all')},vignette=PI/3`,
      'right half, white': paint('white', 'right half'),
      'bottom 60%, black': paint('black', 'bottom 60%'),
      'middle 64%, brown': paint('0x705030', 'middle 64%'),
      'soft texture': hold('starry_night.jpg', 0.015, 'all'),
      'sharp texture': hold('aloeL.jpg', 0, 'all'),
      'left 75%, soft texture': hold('orange.jpg', 0.008, 'left 75%'),
    },
    blurred: {
      '0.5%': defocus(0.005),
      '1.2%': defocus(0.012),
      '3%': defocus(0.03),
      'box of 2%': spoil('boxblur=5:1'),
    },
    moved: {
      right: aim(0.1, 0),
      up: aim(0, -0.1),
      'down and right': aim(0.1, 0.1),
      'down and left': aim(-0.07, 0.07),
      'up and left': aim(-0.1, -0.1),
    },
  },
});
