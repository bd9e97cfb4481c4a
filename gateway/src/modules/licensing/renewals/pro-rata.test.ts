import { addDays, daysBetween } from '@portal/shared-contracts/licenses';
import { Random } from '../../../demo/random';
import { canEndOn, commonEnd, endChainOn } from './pro-rata';

const TODAY = '2026-03-01';

/** Each term is its days from today on, and the price of a day. */
function chain(...lengths) {
  let covered = 0;
  const terms = lengths.map(([days, dayPrice], index) => {
    const startsOn = addDays(TODAY, index === 0 ? -100 : covered);
    covered += days;
    return { startsOn, endsOn: addDays(TODAY, covered - 1), dayPrice };
  });
  return { today: TODAY, endsOn: terms.at(-1).endsOn, terms };
}

const daysOf = (day) => daysBetween(TODAY, day) + 1;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const valueOf = (terms) =>
  sum(
    terms.map(
      ({ startsOn, endsOn, dayPrice }) =>
        (daysOf(endsOn) - Math.max(0, daysOf(startsOn) - 1)) * dayPrice,
    ),
  );

it.each([
  ['equal prices meet halfway', [chain([10, 1]), chain([30, 1])], 20],
  ['a dear day buys several cheap ones', [chain([10, 1]), chain([50, 3])], 40],
  ['half a day is rounded down', [chain([10, 1]), chain([11, 1])], 10],
  ['a whole day is not', [chain([10, 0.1]), chain([13, 0.1]), chain([16, 0.1])], 13],
  ['a waiting renewal counts', [chain([10, 1]), chain([10, 1], [100, 1])], 60],
])('%s', (_, chains, days) => {
  expect(daysOf(commonEnd(chains))).toBe(days);
});

it('leaves each license a day at least', () => {
  const renewed = chain([1, 1], [365, 1]);
  expect(canEndOn(renewed, TODAY)).toBe(false);
  expect(endChainOn(renewed, '2026-03-02')).toMatchObject([
    { endsOn: TODAY },
    { startsOn: '2026-03-02', endsOn: '2026-03-02' },
  ]);
});

it('keeps terms in a row without gaps, and their value to within a day of each', () => {
  const random = new Random('alignment');
  const some = (most, make) => Array.from({ length: random.between(1, most) }, make);
  for (let round = 0; round < 200; round++) {
    const chains = some(6, () =>
      chain(...some(3, () => [random.between(5, 1000), random.between(20, 70)])),
    );
    const day = commonEnd(chains);
    const aligned = chains.map((each) => endChainOn(each, day));

    for (const [index, terms] of aligned.entries()) {
      const follows = terms.slice(0, -1).map(({ endsOn }) => addDays(endsOn, 1));
      expect(terms.map(({ startsOn }) => startsOn)).toEqual([
        chains[index].terms[0].startsOn,
        ...follows,
      ]);
      expect(terms.every(({ startsOn, endsOn }) => startsOn <= endsOn && endsOn >= TODAY)).toBe(
        true,
      );
      expect(terms.at(-1).endsOn).toBe(day);
    }
    const change = valueOf(aligned.flat()) - valueOf(chains.flatMap(({ terms }) => terms));
    expect(Math.abs(change)).toBeLessThanOrEqual(aligned.flat().length * 70);
  }
});
