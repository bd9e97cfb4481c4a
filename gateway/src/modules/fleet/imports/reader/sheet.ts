export interface Cell {
  /** As a spreadsheet shows it. */
  text: string;
  /** The digits of a whole number that a workbook stores exactly. */
  digits?: string;
  /** The day, such as 2027-03-01, of a workbook's date. */
  day?: string;
  /** A workbook stored it as a date, or as a number that may not be what was typed. */
  converted?: boolean;
}

export interface Line {
  number: number;
  /** Sparse: an empty cell is left out. */
  cells: (Cell | undefined)[];
  /** In a text file, how many values the line has, empty ones included. */
  width?: number;
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  hidden: boolean;
  lines: Line[];
}

/** The first of the items with the highest score. */
export const best = <Item>(items: Item[], score: (item: Item) => number): Item | undefined =>
  items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .at(0)?.item;
