import { emptyPlane, halve, quantile, smooth, tileDetail, tileMeans, TILES } from './plane';
import type { Offset, Plane } from './plane';

/** Frames are packed rgb24 of this size, scaled by ffmpeg with `flags=area`. */
export const FRAME = { width: 256, height: 144 };

/** What is kept of a picture. */
export interface View {
  /** Brightness, at half the frame's size. */
  luma: Plane;
  /**
   * For each tile, fine detail relative to medium detail; then for each, medium relative to coarse.
   * Exposure cancels out, and defocus doesn't.
   */
  sharpness: number[];
}

export type Lighting = 'day' | 'night';

/** In gray levels. A tile with less detail shows nothing that could be recognized. */
export const MIN_DETAIL = 0.3;
/** A clock and a name printed over the picture fill up to this many tiles. */
export const CAPTION_TILES = 6;
/** In gray levels. */
export const DARK = 32;
/** In gray levels. Fine detail beyond this is the scene's own, even in the plainest tiles. */
const MAX_NOISE = 0.5;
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
  const fine = withoutNoise(tileDetail(smooth(full)));
  const medium = tileDetail(smooth(smooth(luma)));
  const coarse = tileDetail(smooth(smooth(halve(luma))));
  const sharpness = [...ratios(fine, medium), ...ratios(medium, coarse)];
  const isMonochrome = colorSpread(frame) < MIN_COLOR * Math.max(brightness(luma), DARK);
  return { view: { luma, sharpness }, lighting: isMonochrome ? 'night' : 'day' };
}

function ratios(finer: number[], coarser: number[]): number[] {
  return TILES.map((tile) => finer[tile]! / Math.max(coarser[tile]!, 0.01));
}

/** Noise is fine detail too. The plainest tiles show how much of it there is. */
function withoutNoise(detail: number[]): number[] {
  const noise = Math.min(quantile(detail, 0.2), MAX_NOISE);
  return detail.map((each) => Math.sqrt(Math.max(each ** 2 - noise ** 2, 0.0001)));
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
  const right = Math.min(width, width - offset.x);
  const bottom = Math.min(height, height - offset.y);
  for (let y = Math.max(0, -offset.y); y < bottom; y++) {
    for (let x = Math.max(0, -offset.x); x < right; x++) {
      const value = seen.luma.data[(y + offset.y) * width + x + offset.x]!;
      data[y * width + x]! += shares.luma * (value - data[y * width + x]!);
    }
  }
  reference.sharpness = reference.sharpness.map(
    (value, at) => value + shares.sharpness * (seen.sharpness[at]! - value),
  );
}
