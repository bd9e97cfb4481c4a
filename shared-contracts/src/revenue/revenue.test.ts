import fc from 'fast-check';
import { coversCycle, fewestCameras, fitsDealerShare, normalizeCode, quote } from './discounts';
import { earningsTakenBack } from './split';
import { MAX_PLAN_PRICE, MAX_SUBSCRIBED_CAMERAS } from './states';

const SEEDED = { seed: 1499, numRuns: 2000 };
const standard = { price: 1499, platform_rate_bps: 3000 };

const cameraCounts = fc.integer({ min: 1, max: MAX_SUBSCRIBED_CAMERAS });
const plans = fc.record({
  price: fc.integer({ min: 1, max: MAX_PLAN_PRICE }),
  platform_rate_bps: fc.integer({ min: 0, max: 10_000 }),
});
const discounts = fc.oneof(
  fc.record({ amount_off: fc.integer({ min: 1, max: 2_000_000 }) }),
  fc.integer({ min: 1, max: 10_000 }).map((hundredths) => ({ percent_off: hundredths / 100 })),
);

it("splits every charge exactly, and the dealer's part is never negative, also with fewer cameras", () => {
  fc.assert(
    fc.property(plans, cameraCounts, cameraCounts, discounts, (plan, cameras, later, discount) => {
      fc.pre(fitsDealerShare(plan, cameras, discount));
      expect(quote(plan, cameras, discount).platform).toBe(quote(plan, cameras).platform);
      for (const count of [cameras, Math.min(later, cameras), 1]) {
        const split = quote(plan, count, discount);
        expect(split.charged).toBe(split.platform + split.dealer_net);
        expect(split.charged).toBe(plan.price * count - split.discount);
        expect(Object.values(split).every((cents) => Number.isInteger(cents) && cents >= 0)).toBe(
          true,
        );
      }
    }),
    SEEDED,
  );
});

it('takes back exactly the earnings, in however many parts a payment is refunded', () => {
  fc.assert(
    fc.property(
      plans,
      cameraCounts,
      fc.array(fc.nat(), { maxLength: 6 }),
      (plan, cameras, cuts) => {
        const payment = quote(plan, cameras);
        const marks = [0, ...cuts.map((cut) => cut % payment.charged), payment.charged].sort(
          (a, b) => a - b,
        );
        let takenBack = 0;
        for (const [index, mark] of marks.slice(1).entries()) {
          const refund = mark - marks[index];
          const part = earningsTakenBack(payment, marks[index], refund);
          expect(part >= 0 && part <= refund).toBe(true);
          takenBack += part;
        }
        expect(takenBack).toBe(payment.dealer_net);
      },
    ),
    SEEDED,
  );
});

it('rounds half up', () => {
  expect(quote({ price: 5, platform_rate_bps: 3000 }, 1, { percent_off: 10 })).toMatchObject({
    discount: 1,
    platform: 2,
  });
});

it('finds the smallest subscription that a discount fits', () => {
  expect(fewestCameras(standard, { amount_off: 1049 })).toBe(1);
  expect(fewestCameras(standard, { amount_off: 3149 })).toBe(4);
  expect(fewestCameras(standard, { percent_off: 70.01 })).toBeUndefined();
});

it.each([
  [{ duration: 'once' }, [true, false, false]],
  [{ duration: 'repeating', months: 2 }, [true, true, false]],
  [{ duration: 'forever' }, [true, true, true]],
])('applies %j to the right invoices', (coupon, covered) => {
  expect([0, 1, 2].map((cycle) => coversCycle(coupon, cycle))).toEqual(covered);
});

it('reads a code in any case and width', () => {
  expect([' save10', 'ｓａｖｅ１０'].map(normalizeCode)).toEqual(['SAVE10', 'SAVE10']);
});
