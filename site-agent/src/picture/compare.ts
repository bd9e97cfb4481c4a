import type { PictureFault } from '@portal/shared-contracts/devices';
import { findEdges, findOffset, likeness, tileLikeness } from './edges';
import { halve, quantile, tileMeans, TILES, type Offset } from './plane';
import { brightness, CAPTION_TILES, DARK, detailOf, isBlank, MIN_DETAIL, type View } from './view';

/** What one frame shows. It takes several in a row to make a verdict. */
export type Finding = 'clear' | PictureFault;

export interface Comparison {
  finding: Finding;
  offset: Offset;
  /** 1 when as sharp as the reference. */
  focus: number;
}

interface Tolerance {
  minFocus: number;
  /** The share of tiles that must still be recognized. */
  minRecognized: number;
  /** Whether a tile may go dark without counting as hidden. */
  allowsShadows: boolean;
}

export const SAME_LIGHT: Tolerance = { minFocus: 0.72, minRecognized: 0.35, allowsShadows: false };
export const OTHER_LIGHT: Tolerance = { minFocus: 0.6, minRecognized: 0.25, allowsShadows: true };

/** As a share of the width or height. Less is a swaying pole. */
const MAX_SHIFT = 0.05;
const MIN_SHIFTED_LIKENESS = 0.2;
const MIN_TILE_LIKENESS = 0.3;
/** A tile is hidden when it is not recognized and has less than this share of its detail left. */
const HIDDEN_DETAIL = 0.4;
const MAX_HIDDEN = 0.33;
/** Defocus keeps the rough shapes in place, and a cover doesn't. */
const MIN_OUTLINE_LIKENESS = 0.45;

export function compare(reference: View, seen: View, tolerance: Tolerance): Comparison {
  const referenceEdges = findEdges(reference.luma);
  const seenEdges = findEdges(seen.luma);
  const best = findOffset(referenceEdges, seenEdges);
  const shift = Math.hypot(best.x / seen.luma.width, best.y / seen.luma.height);
  const offset = shift > MAX_SHIFT ? { x: 0, y: 0 } : best;
  const focus = relativeFocus(reference, seen);
  const result = (finding: Finding) => ({ finding, offset, focus });

  if (shift > MAX_SHIFT && likeness(referenceEdges, seenEdges, best) >= MIN_SHIFTED_LIKENESS) {
    return result('moved');
  }
  if (focus < tolerance.minFocus || isBlank(seen)) {
    return result(keepsOutline(reference, seen) ? 'blurred' : 'blocked');
  }
  const likenesses = tileLikeness(referenceEdges, seenEdges, offset);
  const { judged, recognized, hidden } = countTiles(reference, seen, likenesses, tolerance);
  if (hidden > MAX_HIDDEN * judged) {
    return result('blocked');
  }
  if (recognized < tolerance.minRecognized * judged) {
    // Nothing in place, yet sharp and full of detail: the camera looks at something else.
    return result(recognized <= CAPTION_TILES ? 'moved' : 'blocked');
  }
  return result('clear');
}

function countTiles(reference: View, seen: View, likenesses: number[], tolerance: Tolerance) {
  const exposure = Math.min(1, brightness(seen.luma) / brightness(reference.luma));
  const expected = detailOf(reference).map((detail) => detail * exposure);
  const detail = detailOf(seen);
  const light = tileMeans(seen.luma);
  const isRecognized = (tile: number) => likenesses[tile]! >= MIN_TILE_LIKENESS;
  const isExcused = (tile: number) =>
    tolerance.allowsShadows && light[tile]! < DARK && !isRecognized(tile);

  const judged = TILES.filter((tile) => expected[tile]! >= MIN_DETAIL && !isExcused(tile));
  const lost = judged.filter((tile) => !isRecognized(tile));
  return {
    // A caption that is the only thing left to judge must not vouch for the picture.
    judged: judged.length,
    recognized: judged.length - lost.length,
    hidden: lost.filter((tile) => detail[tile]! < HIDDEN_DETAIL * expected[tile]!).length,
  };
}

/** Judged on the tiles that have the most detail in both views, where noise matters least. */
function relativeFocus(reference: View, seen: View): number {
  const referenceDetail = detailOf(reference);
  const strength = detailOf(seen).map((detail, tile) => detail * referenceDetail[tile]!);
  const strongest = TILES.toSorted((a, b) => strength[b]! - strength[a]!).slice(0, 16);
  const ratios = strongest.map((tile) => seen.sharpness[tile]! / reference.sharpness[tile]!);
  return quantile(ratios.filter(Number.isFinite), 0.5);
}

function keepsOutline(reference: View, seen: View): boolean {
  const outline = ({ luma }: View) => findEdges(halve(halve(luma)));
  return likeness(outline(reference), outline(seen)) >= MIN_OUTLINE_LIKENESS;
}
