import { z } from 'zod';
import { assignmentPlan } from '../licenses/assignment-operations';
import { named, productFields, quantity, sku } from '../licenses/fields';
import { MAX_NOTE_LENGTH } from '../rules';
import { id, idParams, listOperations, requiredText, text, timestamp } from '../schema';
import type { Operation } from '../schema';
import { REQUEST_STATES } from './states';

const request = z.object({
  id,
  state: z.enum(REQUEST_STATES),
  customer: named,
  site: named.nullable(),
  ...productFields,
  quantity: z.int(),
  note: z.string(),
  requested_by: z.string(),
  requester_id: id.nullable().describe('Null when the customer asked'),
  pending_order_id: id.nullable().describe('An unpaid order that will fulfil it'),
  quote_id: id.nullable().describe('The quote whose acceptance raised it'),
  is_renewal: z
    .boolean()
    .describe('It is for particular licenses, and needs only those that are still to be renewed'),
  reason: z.string().nullable().describe('Why it was declined'),
  created_at: timestamp,
  closed_at: timestamp.nullable(),
});
export type LicenseRequest = z.output<typeof request>;

export const licenseRequestOperations = {
  ...listOperations('/cf/v1/dealer-management/license_requests', {
    of: 'license requests',
    access: 'licenseRequests',
    row: request,
    filters: { state: z.enum(REQUEST_STATES), customerId: id },
    sorts: ['created_at', 'quantity'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/license_requests': {
    summary: "Ask the dealer's admins for licenses",
    access: 'licenseRequests',
    body: z.strictObject({
      customer_id: id,
      site_id: id.optional(),
      sku,
      quantity,
      note: text(MAX_NOTE_LENGTH).default(''),
    }),
    response: request,
  },
  'GET /cf/v1/dealer-management/license_requests/{id}': {
    summary: 'Read a request and, while it is valid, what fulfilling it would do',
    access: 'licenseRequests',
    params: idParams,
    response: request.extend({ plan: assignmentPlan.nullable() }),
  },
  'POST /cf/v1/dealer-management/license_requests/{id}/fulfil': {
    summary: 'Fulfil a request from the pool. For admins',
    access: 'licenseRequests',
    params: idParams,
    response: request,
  },
  'POST /cf/v1/dealer-management/license_requests/{id}/cart': {
    summary: 'Put what the pool lacks in the cart; payment then fulfils the request. For buyers',
    access: 'licenseRequests',
    params: idParams,
    response: request,
  },
  'POST /cf/v1/dealer-management/license_requests/{id}/decline': {
    summary: "Decline a request as an admin, or withdraw one's own",
    access: 'licenseRequests',
    params: idParams,
    body: z.strictObject({ reason: requiredText(MAX_NOTE_LENGTH) }),
    response: request,
  },
} as const satisfies Record<string, Operation>;
