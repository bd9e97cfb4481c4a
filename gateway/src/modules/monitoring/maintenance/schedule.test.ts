import { nextOccurrence } from './schedule';

const daily = {
  repeat: 'daily',
  firstDay: '2026-03-01',
  startTime: '01:00',
  durationMinutes: 60,
  weekdays: [],
};

it.each([
  ['before the clocks change', {}, '2026-03-07T00:00Z', '2026-03-07T06:00Z', false],
  ['after the clocks change', {}, '2026-03-09T00:00Z', '2026-03-09T05:00Z', false],
  ['at its first moment', {}, '2026-03-07T06:00Z', '2026-03-07T06:00Z', true],
  ['at its end', {}, '2026-03-07T07:00Z', '2026-03-08T06:00Z', false],
  ['before its first day', {}, '2026-01-01T00:00Z', '2026-03-01T06:00Z', false],
  ['past midnight', { startTime: '23:30' }, '2026-03-05T05:15Z', '2026-03-05T04:30Z', true],
  [
    'in the hour that is skipped',
    { startTime: '02:30' },
    '2026-03-08T00:00Z',
    '2026-03-08T07:30Z',
    false,
  ],
  [
    'a week on',
    { repeat: 'weekly', weekdays: [1] },
    '2026-03-02T12:00Z',
    '2026-03-09T05:00Z',
    false,
  ],
])('finds a window in New York %s', (_, changes, now, start, active) => {
  expect(nextOccurrence({ ...daily, ...changes }, 'America/New_York', new Date(now))).toMatchObject(
    {
      starts_at: new Date(start),
      active,
    },
  );
});

it('has no more of a one-off window that is over', () => {
  expect(
    nextOccurrence({ ...daily, repeat: 'once' }, 'UTC', new Date('2026-03-01T02:00Z')),
  ).toBeNull();
});
