// The arithmetic of giving licenses one end date. Nothing is bought: days only change hands.
import { addDays, daysBetween } from '@portal/shared-contracts/licenses';

export interface Term {
  startsOn: string;
  endsOn: string;
  /** What one day of this license costs. */
  dayPrice: number;
}

/** One camera's unexpired licenses of one type: the running one, and then its renewals. */
export interface Chain<Held extends Term = Term> {
  /** At the camera's site. */
  today: string;
  endsOn: string;
  terms: Held[];
}

/** So that a mean which is a whole day isn't rounded down to the day before. */
const ROUNDING_SLACK = 1e-6;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Today counts. */
const daysLeft = (today: string, endsOn: string): number => daysBetween(today, endsOn) + 1;

function meanDayPrice({ today, endsOn, terms }: Chain): number {
  const values = terms.map((term) => {
    const from = term.startsOn > today ? term.startsOn : today;
    return daysLeft(from, term.endsOn) * term.dayPrice;
  });
  return sum(values) / daysLeft(today, endsOn);
}

/** The mean of the end dates, weighted by the price of a day, and rounded down. */
export function commonEnd(chains: Chain[]): string | undefined {
  const origin = chains[0]?.endsOn;
  if (!origin) return undefined;
  const offsets = chains.map((chain) => daysBetween(origin, chain.endsOn) * meanDayPrice(chain));
  return addDays(origin, Math.floor(sum(offsets) / sum(chains.map(meanDayPrice)) + ROUNDING_SLACK));
}

/** Every license must keep a day at least. */
export const canEndOn = ({ today, terms }: Chain, day: string): boolean =>
  daysLeft(today, day) >= terms.length;

/** Stretches or shrinks what is left of each term by the same factor. The past stays as it was. */
export function endChainOn<Held extends Term>(chain: Chain<Held>, day: string): Held[] {
  const { today, terms } = chain;
  const span = daysLeft(today, day);
  const factor = span / daysLeft(today, chain.endsOn);

  let covered = 0;
  return terms.map((term, index) => {
    const startsOn = index === 0 ? term.startsOn : addDays(today, covered);
    const scaled = Math.round(daysLeft(today, term.endsOn) * factor);
    const laterTerms = terms.length - 1 - index;
    covered = Math.min(Math.max(scaled, covered + 1), span - laterTerms);
    return { ...term, startsOn, endsOn: addDays(today, covered - 1) };
  });
}
