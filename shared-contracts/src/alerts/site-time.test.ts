import { showSameTime } from './site-time';

it.each([
  ['2026-07-01T12:00:00Z', true],
  ['2026-01-01T12:00:00Z', false],
])('compares the clocks of Phoenix and Los Angeles at %s, not their names', (at, same) => {
  expect(showSameTime(new Date(at), 'America/Phoenix', 'America/Los_Angeles')).toBe(same);
});
