import { z } from 'zod';
import { named } from '../licenses/fields';
import { MAX_TRIAL_LICENSES_PER_REQUEST } from '../rules';
import { day, id, listOperations, timestamp } from '../schema';
import type { Operation } from '../schema';
import { TRIAL_STATES } from './states';

const trial = z.object({
  id,
  state: z.enum(TRIAL_STATES),
  camera: named.extend({ removed: z.boolean() }),
  serial: z.string(),
  customer: named,
  site: named,
  started_at: timestamp,
  ends_on: day,
  days_left: z.int().describe('0 on the last day, and negative after it'),
});
export type Trial = z.output<typeof trial>;

export const trialOperations = {
  ...listOperations('/cf/v1/dealer-management/trials', {
    of: 'free trials',
    access: 'freeTrial',
    row: trial,
    filters: { state: z.enum(TRIAL_STATES), customerId: id },
    sorts: ['ends_on', 'started_at'],
    defaultSort: '-started_at',
  }),
  'POST /cf/v1/dealer-management/trials': {
    summary: 'Start a 30-day trial on each camera, all or nothing',
    access: 'freeTrial',
    body: z.strictObject({ camera_ids: z.array(id).min(1).max(MAX_TRIAL_LICENSES_PER_REQUEST) }),
    response: z.object({ started: z.int() }),
  },
} as const satisfies Record<string, Operation>;
