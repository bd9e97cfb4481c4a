import { z } from 'zod';
import { timeFilters } from '../schema';
import { RENEWAL_PRESETS } from './states';

/** The days on which the licenses end. `range` wins, and without either it is the next 60 days. */
export const renewalPeriod = z.object({
  period: z.enum(RENEWAL_PRESETS).optional(),
  range: timeFilters.range.optional(),
});
