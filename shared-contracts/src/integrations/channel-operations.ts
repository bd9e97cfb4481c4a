import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../rules';
import {
  done,
  id,
  idParams,
  language,
  listOperations,
  requiredLine,
  requiredText,
  timestamp,
} from '../schema';
import type { Operation } from '../schema';
import { failure, testResult } from './fields';
import { CHANNEL_KINDS, DELIVERY_STATES, MAX_ADDRESS_LENGTH, PAGERDUTY_REGIONS } from './states';

const kind = z.enum(CHANNEL_KINDS);
const region = z.enum(PAGERDUTY_REGIONS).describe("The service region of PagerDuty's account");
const destination = requiredText(MAX_ADDRESS_LENGTH).describe(
  "An email address, a Slack or Teams Workflows URL, or PagerDuty's integration key",
);

const channel = z.object({
  id,
  name: z.string(),
  kind,
  hint: z.string().describe('An email address, or just enough of a secret to recognize it'),
  language,
  region,
  last_delivery: z
    .object({ at: timestamp, state: z.enum(DELIVERY_STATES), failure: failure.nullable() })
    .nullable(),
  created_at: timestamp,
});
export type Channel = z.output<typeof channel>;

export const channelOperations = {
  ...listOperations('/cf/v1/dealer-management/channels', {
    of: 'channels',
    access: 'admin',
    row: channel,
    filters: { kind },
    sorts: ['name', 'created_at'],
    defaultSort: 'name',
  }),
  'POST /cf/v1/dealer-management/channels': {
    summary: 'Add a channel',
    access: 'admin',
    body: z.object({
      name: requiredLine(MAX_NAME_LENGTH),
      kind,
      destination,
      language: language.optional(),
      region: region.optional(),
    }),
    response: z.object({ id }),
  },
  'PATCH /cf/v1/dealer-management/channels/{id}': {
    summary: 'Change the given fields of a channel',
    access: 'admin',
    params: idParams,
    body: z
      .object({ name: requiredLine(MAX_NAME_LENGTH), destination, language, region })
      .partial(),
    response: done,
  },
  'DELETE /cf/v1/dealer-management/channels/{id}': {
    summary: 'Delete a channel',
    access: 'admin',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/channels/{id}/test': {
    summary: 'Send a test to a channel, and wait for the result',
    access: 'admin',
    params: idParams,
    response: testResult,
  },
} as const satisfies Record<string, Operation>;
