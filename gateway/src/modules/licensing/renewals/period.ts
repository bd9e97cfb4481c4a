import { DEFAULT_RENEWAL_PRESET } from '@portal/shared-contracts/renewals';
import type { RenewalPeriod, RenewalPreset } from '@portal/shared-contracts/renewals';
import { and, gte, lte } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { DealerContext } from '../../../platform';
import { daysFrom } from '../licenses/coverage';
import { licenses } from '../licenses/tables';
import { expiresBy } from './due';

type Clock = Pick<DealerContext, 'now' | 'actor'>;

const PRESETS: Record<RenewalPreset, (today: DateTime) => { from?: DateTime; through: DateTime }> =
  {
    '30d': (today) => ({ through: today.plus({ days: 30 }) }),
    '60d': (today) => ({ through: today.plus({ days: 60 }) }),
    '90d': (today) => ({ through: today.plus({ days: 90 }) }),
    quarter: (today) => ({ through: today.endOf('quarter') }),
    next_quarter(today) {
      const from = today.startOf('quarter').plus({ quarters: 1 });
      return { from, through: from.endOf('quarter') };
    },
    year: (today) => ({ through: today.plus({ years: 1 }) }),
  };

const dayOf = (moment: DateTime): string => moment.toFormat('yyyy-MM-dd');

/** A preset counts from the user's today. */
export function daysOf(
  { period = DEFAULT_RENEWAL_PRESET, range }: RenewalPeriod,
  { now, actor }: Clock,
): { from: string | null; through: string } {
  if (range) return { from: range[0], through: range[1] };
  const { from, through } = PRESETS[period](DateTime.fromJSDate(now, { zone: actor.timeZone }));
  return { from: from ? dayOf(from) : null, through: dayOf(through) };
}

export function isInPeriod(day: Column, period: RenewalPeriod, clock: Clock): SQL | undefined {
  const { from, through } = daysOf(period, clock);
  return and(from ? gte(day, from) : undefined, lte(day, through));
}

/** A condition for `dueLicenses`. */
export function endsIn(period: RenewalPeriod, clock: Clock): SQL | undefined {
  // By then, that day has ended in every time zone.
  const latestExpiry = daysFrom(new Date(daysOf(period, clock).through), 2);
  return and(isInPeriod(licenses.endsOn, period, clock), expiresBy(latestExpiry));
}
