const MOST_STEPS = 4;
const ROUND_FACTORS = [1, 2, 2.5, 5, 10];
const LEAST_TOP_CENTS = 400;

/** Round amounts at equal steps, from zero to the first that holds the highest value. */
export function axisTicks(highestCents: number): number[] {
  const top = Math.max(highestCents, LEAST_TOP_CENTS);
  const leastStep = top / MOST_STEPS;
  const magnitude = 10 ** Math.floor(Math.log10(leastStep));
  const steps = ROUND_FACTORS.map((factor) => factor * magnitude);
  const step = Math.min(...steps.filter((candidate) => candidate >= leastStep));
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => index * step);
}
