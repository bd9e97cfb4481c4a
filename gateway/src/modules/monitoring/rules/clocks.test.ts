import { nextDigestAt } from '../digest/settings';
import { onDuty } from '../rotas/duty';
import { coversTime } from './hours';

const timezone = 'America/New_York';

describe('working hours', () => {
  const office = {
    applies: 'inside',
    weekdays: [1, 2, 3, 4, 5],
    start_time: '08:00',
    end_time: '18:00',
    timezone,
  };
  const fridayNight = { ...office, weekdays: [5], start_time: '22:00', end_time: '06:00' };

  it.each([
    [office, '2026-03-06T12:59Z', false],
    [office, '2026-03-06T13:00Z', true],
    [office, '2026-03-06T23:00Z', false],
    [office, '2026-03-07T15:00Z', false],
    // The clocks went forward on the Sunday in between.
    [office, '2026-03-09T12:00Z', true],
    [fridayNight, '2026-03-06T07:00Z', false],
    [fridayNight, '2026-03-07T07:00Z', true],
    [fridayNight, '2026-03-07T11:00Z', false],
  ])('follow the named zone (%#)', (hours, moment, isInside) => {
    expect(coversTime(hours, new Date(moment))).toBe(isInside);
    expect(coversTime({ ...hours, applies: 'outside' }, new Date(moment))).toBe(!isInside);
  });
});

describe('a rota', () => {
  const swap = (userId, from, to) => ({ userId, startsAt: new Date(from), endsAt: new Date(to) });
  const rota = {
    timezone,
    firstDay: '2026-03-02',
    handoverTime: '09:00',
    userIds: ['ann', 'bo', 'cy'],
    swaps: [swap('cy', '2026-03-04', '2026-03-06'), swap('bo', '2026-03-05', '2026-03-07')],
  };

  it.each([
    ['2026-03-02T13:59Z', 'cy'],
    ['2026-03-02T14:00Z', 'ann'],
    ['2026-03-04T12:00Z', 'cy'],
    ['2026-03-05T12:00Z', 'bo'],
    ['2026-03-09T12:59Z', 'ann'],
    ['2026-03-09T13:00Z', 'bo'],
    ['2026-03-23T13:00Z', 'ann'],
  ])('has on duty at %s: %s', (moment, user) => {
    expect(onDuty(rota, new Date(moment), () => true)).toBe(user);
  });

  it("gives an inactive member's week to the next one, and drops their swap", () => {
    const isActive = (user) => user !== 'cy';
    for (const moment of ['2026-03-04T12:00Z', '2026-03-17T12:00Z'])
      expect(onDuty(rota, new Date(moment), isActive)).toBe('ann');
  });
});

it.each([
  ['2026-03-07T12:59Z', '2026-03-07T13:00Z'],
  ['2026-03-07T13:00Z', '2026-03-08T12:00Z'],
])('sends the digest that follows %s at %s', (moment, expected) => {
  expect(nextDigestAt({ send_time: '08:00', timezone }, new Date(moment))).toEqual(
    new Date(expected),
  );
});
