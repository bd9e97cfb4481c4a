import { columnNamed } from './columns';

export interface Cell {
  text: string;
  /** A workbook stored it as a date, or as a number that may not be what was typed. */
  converted?: boolean;
}

export interface Line {
  number: number;
  cells: Cell[];
}

/** How far down a title and notes may push the column names. */
export const HEADER_WITHIN = 30;
const MAX_COLUMNS = 200;

export const isBlank = (cells: Cell[]): boolean => cells.every(({ text }) => text.trim() === '');

/** How many of the known columns a line names. */
const headerScore = ({ cells }: Line): number =>
  new Set(cells.slice(0, MAX_COLUMNS).flatMap(({ text }) => columnNamed(text) ?? [])).size;

/** The first of the items with the highest score. */
export const best = <Item>(items: Item[], score: (item: Item) => number): Item | undefined =>
  items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .at(0)?.item;

export const headerOf = (lines: Line[]): Line | undefined =>
  best(lines.slice(0, HEADER_WITHIN), headerScore);

export const tableScore = (lines: Line[]): number =>
  Math.max(0, ...lines.slice(0, HEADER_WITHIN).map(headerScore));
