import { emptyPlane, smooth, tileBounds, TILES, type Offset, type Plane } from './plane';

/**
 * The direction of the edge at each pixel, as the cosine and sine of twice its angle. Doubling
 * makes dark-on-light equal light-on-dark, which infrared often swaps.
 */
export interface Edges {
  cos: Plane;
  sin: Plane;
}

/** How far a view is looked for, as a share of its width and height. */
const SEARCH_RANGE = 0.25;
/** A likeness that saves the search, as it does in most checks. */
const SURELY_IN_PLACE = 0.7;
const IN_PLACE: Offset = { x: 0, y: 0 };

export function findEdges(luma: Plane): Edges {
  const { width, height, data } = smooth(luma);
  const cos = emptyPlane(width, height);
  const sin = emptyPlane(width, height);
  const squares = new Float32Array(data.length);
  const { sqrt } = Math;
  let slopes = 0;
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const across = data[at + 1]! - data[at - 1]!;
      const down = data[at + width]! - data[at - width]!;
      cos.data[at] = across * across - down * down;
      sin.data[at] = 2 * across * down;
      squares[at] = across * across + down * down;
      slopes += sqrt(squares[at]!);
    }
  }
  // Edges well above the mean slope all weigh the same, whatever the exposure.
  const knee = Math.max(slopes / data.length, 1) ** 2;
  for (let at = 0; at < data.length; at++) {
    cos.data[at]! /= squares[at]! + knee;
    sin.data[at]! /= squares[at]! + knee;
  }
  return { cos, sin };
}

/** Pearson's correlation of a part of `reference` with the same part of `seen`, moved by `offset`. */
function correlate(
  reference: Edges,
  seen: Edges,
  offset: Offset,
  part: ReturnType<typeof tileBounds>,
  step: number,
): number {
  const { width, height } = reference.cos;
  const left = Math.max(part.left, -offset.x);
  const right = Math.min(part.right, width - offset.x);
  const bottom = Math.min(part.bottom, height - offset.y);
  const shift = offset.y * width + offset.x;
  let covariance = 0;
  let varianceA = 0;
  let varianceB = 0;
  for (const component of ['cos', 'sin'] as const) {
    const a = reference[component].data;
    const b = seen[component].data;
    let count = 0;
    let sumA = 0;
    let sumB = 0;
    for (let y = Math.max(part.top, -offset.y); y < bottom; y += step) {
      for (let at = y * width + left; at < y * width + right; at += step) {
        const valueA = a[at]!;
        const valueB = b[at + shift]!;
        count++;
        sumA += valueA;
        sumB += valueB;
        covariance += valueA * valueB;
        varianceA += valueA * valueA;
        varianceB += valueB * valueB;
      }
    }
    covariance -= (sumA * sumB) / count;
    varianceA -= (sumA * sumA) / count;
    varianceB -= (sumB * sumB) / count;
  }
  return varianceA > 0 && varianceB > 0 ? covariance / Math.sqrt(varianceA * varianceB) : 0;
}

/** 1 for the same edges, about 0 for unrelated ones. */
export function likeness(reference: Edges, seen: Edges, offset = IN_PLACE, step = 1): number {
  const { width, height } = reference.cos;
  const whole = { left: 0, top: 0, right: width, bottom: height };
  return correlate(reference, seen, offset, whole, step);
}

export function tileLikeness(reference: Edges, seen: Edges, offset: Offset): number[] {
  return TILES.map((tile) =>
    correlate(reference, seen, offset, tileBounds(reference.cos, tile), 1),
  );
}

/** Where the reference fits best: first on every second pixel, then exactly. */
export function findOffset(reference: Edges, seen: Edges): Offset {
  const bestAround = (center: Offset, reach: Offset, spacing: number, step: number) => {
    let best = { offset: center, score: likeness(reference, seen, center, step) };
    for (let y = center.y - reach.y; y <= center.y + reach.y; y += spacing) {
      for (let x = center.x - reach.x; x <= center.x + reach.x; x += spacing) {
        const score = likeness(reference, seen, { x, y }, step);
        if (score > best.score) best = { offset: { x, y }, score };
      }
    }
    return best.offset;
  };
  const { width, height } = reference.cos;
  if (likeness(reference, seen) > SURELY_IN_PLACE) return IN_PLACE;
  const rough = bestAround(IN_PLACE, { x: width * SEARCH_RANGE, y: height * SEARCH_RANGE }, 2, 3);
  return bestAround(rough, { x: 1, y: 1 }, 1, 1);
}
