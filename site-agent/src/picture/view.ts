import { emptyPlane, halve, quantile, smooth, tileDetail, tileMeans, TILES } from './plane';
import type { Offset, Plane } from './plane';

/** Frames are packed rgb24 of this size, scaled by ffmpeg with `flags=area`. */
export const FRAME = { width: 256, height: 144 };

/** What is kept of a picture. */
export interface View {
  /** Brightness, at half the frame's size. */
  luma: Plane;
  /** For each tile, fine detail relative to coarse detail. Exposure cancels out; defocus doesn't. */
  sharpness: number[];
}

export type Lighting = 'day' | 'night';

/** In gray levels. A tile with less detail shows nothing that could be recognized. */
export const MIN_DETAIL = 0.3;
/** A clock and a name printed over the picture fill up to this many tiles. */
export const CAPTION_TILES = 6;
/** In gray levels. */
export const DARK = 32;
/** Color that varies by less than this share of the brightness is a tint or noise. */
const MIN_COLOR = 0.012;

export function readFrame(frame: Uint8Array): { view: View; lighting: Lighting } {
  const { width, height } = FRAME;
  if (frame.length !== width * height * 3) {
    throw new Error(
      `A frame must be ${width}x${height} rgb24, which is ${width * height * 3} bytes, not ${frame.length}.`,
    );
  }
  const full = emptyPlane(width, height);
  for (let at = 0; at < full.data.length; at++) {
    full.data[at] =
      0.299 * frame[3 * at]! + 0.587 * frame[3 * at + 1]! + 0.114 * frame[3 * at + 2]!;
  }
  const luma = halve(full);
  const fine = tileDetail(smooth(full));
  const sharpness = tileDetail(smooth(smooth(luma))).map(
    (coarse, tile) => fine[tile]! / Math.max(coarse, 0.01),
  );
  const isMonochrome = colorSpread(frame) < MIN_COLOR * Math.max(brightness(luma), DARK);
  return { view: { luma, sharpness }, lighting: isMonochrome ? 'night' : 'day' };
}

/** How much the tiles differ in color. Averaging over a tile removes color noise. */
function colorSpread(frame: Uint8Array): number {
  const difference = emptyPlane(FRAME.width, FRAME.height);
  const spreads = [0, 2].map((channel) => {
    for (let at = 0; at < difference.data.length; at++) {
      difference.data[at] = frame[3 * at + channel]! - frame[3 * at + 1]!;
    }
    const means = tileMeans(difference);
    return quantile(means, 0.9) - quantile(means, 0.1);
  });
  return Math.max(...spreads) / 2;
}

export function brightness(luma: Plane): number {
  return quantile(tileMeans(luma), 0.9);
}

/** For each tile, the detail that is coarse enough to outlast noise and compression. */
export function detailOf({ luma }: View): number[] {
  return tileDetail(smooth(luma));
}

export function isBlank(view: View): boolean {
  return detailOf(view).filter((detail) => detail >= MIN_DETAIL).length <= CAPTION_TILES;
}

/** Moves `reference` toward `seen` by the given shares, undoing the offset at which it was seen. */
export function blend(
  reference: View,
  seen: View,
  offset: Offset,
  shares: { luma: number; sharpness: number },
): void {
  const { width, height, data } = reference.luma;
  for (let y = Math.max(0, -offset.y); y < Math.min(height, height - offset.y); y++) {
    for (let x = Math.max(0, -offset.x); x < Math.min(width, width - offset.x); x++) {
      const value = seen.luma.data[(y + offset.y) * width + x + offset.x]!;
      data[y * width + x]! += shares.luma * (value - data[y * width + x]!);
    }
  }
  for (const tile of TILES) {
    const change = seen.sharpness[tile]! - reference.sharpness[tile]!;
    reference.sharpness[tile]! += shares.sharpness * change;
  }
}
