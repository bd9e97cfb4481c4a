import { z } from 'zod';
import { MAX_NOTE_LENGTH } from '../rules';
import {
  day,
  email,
  givenDay,
  id,
  idParams,
  listOperations,
  requiredLine,
  requiredText,
  text,
  timestamp,
} from '../schema';
import type { Operation } from '../schema';
import { DEAL_STATES, MAX_DEAL_CAMERAS, MAX_DEAL_NAME_LENGTH } from './states';

const deal = z.object({
  id,
  state: z.enum(DEAL_STATES),
  company: z.string(),
  contact_name: z.string(),
  email: z.string(),
  cameras: z.int(),
  expected_close: day,
  note: z.string(),
  is_duplicate: z.boolean().describe('It was registered despite the duplicate warning'),
  reason: z.string().nullable().describe("The operator's word on the decision"),
  registered_by: z.string(),
  created_at: timestamp,
});
export type Deal = z.output<typeof deal>;

export const dealOperations = {
  ...listOperations('/cf/v1/dealer-management/deals', {
    of: "registered deals; a technician's own only",
    access: 'deals',
    row: deal,
    filters: { state: z.enum(DEAL_STATES) },
    sorts: ['created_at', 'company', 'cameras', 'expected_close'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/deals': {
    summary: 'Register a deal. A likely duplicate is refused as `duplicate_deal` until confirmed',
    access: 'deals',
    body: z.strictObject({
      company: requiredLine(MAX_DEAL_NAME_LENGTH),
      contact_name: requiredLine(MAX_DEAL_NAME_LENGTH),
      email,
      cameras: z.int().min(1).max(MAX_DEAL_CAMERAS),
      expected_close: givenDay,
      note: text(MAX_NOTE_LENGTH).default(''),
      confirm_duplicate: z.boolean().default(false),
    }),
    response: deal,
  },
  'POST /cf/v1/dealer-management/deals/{id}/close': {
    summary: 'Close an open deal as lost, or an approved one as won',
    access: 'deals',
    params: idParams,
    body: z.strictObject({ state: z.enum(['won', 'lost']) }),
    response: deal,
  },
  'GET /platform/v1/deals': {
    summary: "List all dealers' oldest 200 deals in one state",
    access: 'operator',
    command: 'list-deals',
    query: z.object({ state: z.enum(DEAL_STATES).default('submitted') }),
    response: z.object({ results: z.array(deal.extend({ tpp_number: z.string() })) }),
  },
  'POST /platform/v1/deals/{id}/decision': {
    summary: 'Approve or reject a submitted deal',
    access: 'operator',
    command: 'decide-deal',
    params: idParams,
    body: z.strictObject({
      state: z.enum(['approved', 'rejected']),
      reason: requiredText(MAX_NOTE_LENGTH).optional().describe('Needed for a rejection'),
    }),
    response: deal,
  },
} as const satisfies Record<string, Operation>;
