import { isRenewable, lastDayOfTerm } from './terms';

it.each([
  ['2026-03-01', 1, '2027-02-28'],
  ['2027-03-01', 1, '2028-02-29'],
  ['2028-02-29', 1, '2029-02-28'],
  ['2026-01-01', 10, '2035-12-31'],
])('a term from %s of %i years runs through %s', (firstDay, years, lastDay) => {
  expect(lastDayOfTerm(firstDay, years)).toBe(lastDay);
});

it('is renewable through the 30th day of grace', () => {
  expect(isRenewable('2026-06-26', '2026-07-26')).toBe(true);
  expect(isRenewable('2026-06-26', '2026-07-27')).toBe(false);
});
