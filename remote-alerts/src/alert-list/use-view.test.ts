import { sinceFriday } from './use-view';

it.each([
  ['2026-06-15T16:00Z', ['2026-06-12', '2026-06-15']],
  // Still Friday in Los Angeles, so it reaches back to the Friday before.
  ['2026-06-13T02:00Z', ['2026-06-05', '2026-06-12']],
  ['2026-06-13T08:00Z', ['2026-06-12', '2026-06-13']],
])('counts "since Friday" at %s by the days of the user', (moment, days) => {
  expect(sinceFriday(new Date(moment), 'America/Los_Angeles')).toEqual(days);
});
