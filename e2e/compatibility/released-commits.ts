/** Every commit that was released. The suite upgrades from each of them to today's code. */
export const RELEASED_COMMITS = [
  { name: 'format version 1', commit: 'db9c09e310b39b4de0b47b61b00a4d1b0cc1704e' },
];
