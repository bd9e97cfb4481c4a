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
  /** The least sharpness, as a share of the reference's. */
  minFocus: number;
  /** The share of the judged tiles that may go unrecognized. */
  maxLost: number;
  /** Whether a tile may go dark without counting as hidden. */
  allowsShadows: boolean;
}

export const SAME_LIGHT: Tolerance = { minFocus: 0.8, maxLost: 0.5, allowsShadows: false };
export const OTHER_LIGHT: Tolerance = { minFocus: 0.74, maxLost: 0.7, allowsShadows: true };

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
  const { isRecognized, isCovered, isUnrelated } = judgeTiles(
    reference,
    seen,
    likenesses,
    tolerance,
  );
  if (focus < tolerance.minFocus) {
    const isSameScene = (isRecognized && !isCovered) || keepsOutline(reference, seen);
    return result(isSameScene ? 'blurred' : 'blocked');
  }
  if (isCovered) return result('blocked');
  if (isRecognized) return result('clear');
  // Nothing in place, yet sharp and full of detail: the camera looks at something else.
  return result(isUnrelated && !isBlank(seen) ? 'moved' : 'blocked');
}

function judgeTiles(reference: View, seen: View, likenesses: number[], tolerance: Tolerance) {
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
  const isLost = (tile: number) => likenesses[tile]! < MIN_TILE_LIKENESS;

  const detailed = TILES.filter((tile) => referenceDetail[tile]! >= MIN_DETAIL);
  const recognized = detailed.filter((tile) => !isLost(tile)).length;
  // A tile that is too faint in this light doesn't count against the view.
  const judged = detailed.filter((tile) => expected[tile]! >= MIN_DETAIL);
  const lost = judged.filter(isLost);
  // In the dark, a caption may be all that is left to judge, and it must not vouch for the picture.
  const isMoreThanCaption = recognized > CAPTION_TILES || recognized >= detailed.length / 2;
  return {
    isRecognized: isMoreThanCaption && lost.length <= tolerance.maxLost * judged.length,
    isCovered: lost.filter(isHidden).length > MAX_HIDDEN * judged.length,
    isUnrelated: recognized <= CAPTION_TILES && judged.length > 2 * CAPTION_TILES,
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
