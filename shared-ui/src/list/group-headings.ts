/** For each row, the heading of the group that it begins, if it begins one. */
export function headingsOf<Row>(
  rows: Row[],
  headingOf?: (row: Row) => string,
): (string | undefined)[] {
  const headings = headingOf ? rows.map(headingOf) : [];
  return headings.map((heading, index) => (heading === headings[index - 1] ? undefined : heading));
}
