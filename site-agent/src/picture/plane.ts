/** One number for each pixel, row by row. */
export interface Plane {
  width: number;
  height: number;
  data: Float32Array;
}

export interface Offset {
  x: number;
  y: number;
}

/** Pictures are judged tile by tile, so that a person or a car spoils only a few of the votes. */
const COLUMNS = 8;
const ROWS = 6;
export const TILES = Array.from({ length: COLUMNS * ROWS }, (_, tile) => tile);

export function emptyPlane(width: number, height: number): Plane {
  return { width, height, data: new Float32Array(width * height) };
}

export function tileBounds({ width, height }: Plane, tile: number) {
  const left = ((tile % COLUMNS) * width) / COLUMNS;
  const top = (Math.floor(tile / COLUMNS) * height) / ROWS;
  return { left, top, right: left + width / COLUMNS, bottom: top + height / ROWS };
}

export function tileMeans(plane: Plane): number[] {
  return TILES.map((tile) => {
    const { left, top, right, bottom } = tileBounds(plane, tile);
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) sum += plane.data[y * plane.width + x]!;
    }
    return sum / ((right - left) * (bottom - top));
  });
}

/** A 3 × 3 binomial blur. */
export function smooth({ width, height, data }: Plane): Plane {
  const result = emptyPlane(width, height);
  const row = new Float32Array(width);
  for (let y = 0; y < height; y++) {
    const above = Math.max(y - 1, 0) * width;
    const below = Math.min(y + 1, height - 1) * width;
    for (let x = 0; x < width; x++) {
      row[x] = data[above + x]! + 2 * data[y * width + x]! + data[below + x]!;
    }
    for (let x = 0; x < width; x++) {
      const sides = row[x > 0 ? x - 1 : x]! + row[x < width - 1 ? x + 1 : x]!;
      result.data[y * width + x] = (sides + 2 * row[x]!) / 16;
    }
  }
  return result;
}

export function halve({ width, height, data }: Plane): Plane {
  const result = emptyPlane(width / 2, height / 2);
  for (let y = 0; y < result.height; y++) {
    for (let x = 0; x < result.width; x++) {
      const at = 2 * (y * width + x);
      const sum = data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]!;
      result.data[y * result.width + x] = sum / 4;
    }
  }
  return result;
}

/** The strength (root mean square), in each tile, of the finest detail that a plane holds. */
export function tileDetail(plane: Plane): number[] {
  const squares = smooth(plane);
  for (let at = 0; at < plane.data.length; at++) {
    const difference = plane.data[at]! - squares.data[at]!;
    squares.data[at] = difference * difference;
  }
  return tileMeans(squares).map(Math.sqrt);
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? NaN;
}
