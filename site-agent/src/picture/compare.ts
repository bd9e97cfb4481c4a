import type { PictureFault } from '@portal/shared-contracts/devices';
import { findEdges, findOffset, likeness, tileLikeness } from './edges';
import { halve, quantile, tileMeans, TILES, type Offset } from './plane';
import { brightness, CAPTION_TILES, detailOf, isBlank, MIN_DETAIL, type View } from './view';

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

export const SAME_LIGHT: Tolerance = { minFocus: 0.8, minRecognized: 0.5, allowsShadows: false };
export const OTHER_LIGHT: Tolerance = { minFocus: 0.74, minRecognized: 0.3, allowsShadows: true };

/** As a share of the width or height. Less is a swaying pole. */
const MAX_SHIFT = 0.05;
const MIN_SHIFTED_LIKENESS = 0.2;
const MIN_TILE_LIKENESS = 0.3;
/** A tile that isn't recognized is hidden when it has less than either of these shares left. */
const HIDDEN_DETAIL = 0.4;
const HIDDEN_SHARPNESS = 0.65;
const MAX_HIDDEN = 0.25;
const FOCUS_TILES = 14;
/** Defocus keeps the rough shapes in place, and a cover doesn't. */
const MIN_OUTLINE_LIKENESS = 0.6;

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
  const likenesses = tileLikeness(referenceEdges, seenEdges, offset);
  const { judged, needed, recognized, hidden } = countTiles(reference, seen, likenesses, tolerance);
  const isCovered = hidden > MAX_HIDDEN * judged;
  const isRecognized = recognized >= needed;
  if (focus < tolerance.minFocus) {
    const isSameScene = (isRecognized && !isCovered) || keepsOutline(reference, seen);
    return result(isSameScene ? 'blurred' : 'blocked');
  }
  if (isCovered) return result('blocked');
  if (isRecognized) return result('clear');
  // Nothing in place, yet sharp and full of detail: the camera looks at something else.
  const isElsewhere = recognized <= CAPTION_TILES && judged > 2 * CAPTION_TILES && !isBlank(seen);
  return result(isElsewhere ? 'moved' : 'blocked');
}

function countTiles(reference: View, seen: View, likenesses: number[], tolerance: Tolerance) {
  const exposure = brightness(seen.luma) / brightness(reference.luma);
  const referenceLight = tileMeans(reference.luma);
  const light = tileMeans(seen.luma);
  const referenceDetail = detailOf(reference);
  const expected = referenceDetail.map((detail, tile) => {
    const gain = tolerance.allowsShadows ? light[tile]! / referenceLight[tile]! : exposure;
    return detail * Math.min(gain, 1);
  });
  const detail = detailOf(seen);
  const isHidden = (tile: number) =>
    detail[tile]! < HIDDEN_DETAIL * expected[tile]! ||
    seen.sharpness[tile]! < HIDDEN_SHARPNESS * reference.sharpness[tile]!;

  const judged = TILES.filter((tile) => expected[tile]! >= MIN_DETAIL);
  const lost = judged.filter((tile) => likenesses[tile]! < MIN_TILE_LIKENESS);
  // In the dark, a caption may be all that is left to judge, and it must not vouch for the picture.
  const detailed = referenceDetail.filter((each) => each >= MIN_DETAIL).length;
  const fewest = Math.min(CAPTION_TILES + 1, detailed / 2);
  return {
    judged: judged.length,
    needed: Math.max(tolerance.minRecognized * judged.length, fewest),
    recognized: judged.length - lost.length,
    hidden: lost.filter(isHidden).length,
  };
}

/** Judged on the tiles that have the most detail in both views, where noise matters least. */
function relativeFocus(reference: View, seen: View): number {
  const referenceDetail = detailOf(reference);
  const strength = detailOf(seen).map((detail, tile) => detail * referenceDetail[tile]!);
  const strongest = TILES.toSorted((a, b) => strength[b]! - strength[a]!).slice(0, FOCUS_TILES);
  const typical = (first: number) => {
    const places = strongest.map((tile) => first + tile);
    return quantile(
      places.map((at) => seen.sharpness[at]! / Math.max(reference.sharpness[at]!, 0.01)),
      0.4,
    );
  };
  // Slight defocus shows in the fine detail. Heavy defocus leaves only noise there.
  return Math.min(typical(0), typical(TILES.length));
}

function keepsOutline(reference: View, seen: View): boolean {
  const outline = ({ luma }: View) => findEdges(halve(halve(luma)));
  return likeness(outline(reference), outline(seen)) >= MIN_OUTLINE_LIKENESS;
}
