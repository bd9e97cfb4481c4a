import { axisTicks } from './axis-ticks';

it.each([
  [0, [0, 100, 200, 300, 400]],
  [4497, [0, 2000, 4000, 6000]],
  [100_000, [0, 25_000, 50_000, 75_000, 100_000]],
  [260_847, [0, 100_000, 200_000, 300_000]],
])('holds %d cents under round amounts', (highest, ticks) => {
  expect(axisTicks(highest)).toEqual(ticks);
});
