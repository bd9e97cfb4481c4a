import fc from 'fast-check';
import { lengthWithin, without } from './spans';

const span = fc.tuple(fc.nat(40), fc.nat(10)).map(([start, length]) => [start, start + length]);

it('leaves exactly the moments that no cut covers, however the cuts overlap', () => {
  const covers = ([start, end], moment) => start <= moment && moment < end;
  fc.assert(
    fc.property(span, fc.array(span), span, (whole, cuts, period) => {
      const left = [...Array(50).keys()].filter(
        (moment) =>
          covers(whole, moment) &&
          covers(period, moment) &&
          !cuts.some((cut) => covers(cut, moment)),
      );
      expect(lengthWithin(without([whole], cuts), period)).toBe(left.length);
    }),
    { seed: 1 },
  );
});
