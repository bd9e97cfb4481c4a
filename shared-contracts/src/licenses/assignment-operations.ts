import { z } from 'zod';
import { day, done, id, idParams, text } from '../schema';
import type { Operation } from '../schema';
import { named, productFields, sku } from './fields';
import { ASSIGNMENT_OUTCOMES, MAX_SELECTED_CAMERAS, UNDO_OBSTACLES } from './states';
import { RENEWAL_WINDOW_DAYS } from './terms';

const ids = z.array(id).min(1).max(MAX_SELECTED_CAMERAS);

/** At least one of these. Each narrows the others. */
const target = z.strictObject({
  customer_id: id.optional(),
  site_id: id.optional(),
  camera_ids: ids.optional(),
});
export type AssignmentTarget = z.output<typeof target>;

const assignment = target.extend({
  sku,
  renew: z.boolean().default(false).describe('Also extend cameras that have this type already'),
});

export const assignmentPlan = z.object({
  steps: z.array(
    z.object({
      camera: named,
      site_name: z.string(),
      outcome: z.enum(ASSIGNMENT_OUTCOMES),
      starts_on: day,
      ends_on: day,
    }),
  ),
  needed: z.int(),
  available: z.int(),
  fingerprint: z.string().describe('Changes when the cameras or their terms do'),
});
export type AssignmentPlan = z.output<typeof assignmentPlan>;

const undoResult = z.object({
  undone: z.int(),
  kept: z
    .array(z.object({ id, camera: named, reason: z.enum(UNDO_OBSTACLES) }))
    .describe('The licenses that stay on their cameras'),
});
export type UndoResult = z.output<typeof undoResult>;

const renewal = z.strictObject({
  within_days: z.int().min(1).max(180).default(RENEWAL_WINDOW_DAYS),
  customer_id: id.optional(),
});

const renewalLine = z.object({
  ...productFields,
  due: z.int(),
  from_pool: z.int(),
  shortfall: z.int(),
  to_cart: z.boolean().describe("False if the caller can't buy, or the product is off sale"),
});
export type RenewalLine = z.output<typeof renewalLine>;
const renewalResult = z.object({ lines: z.array(renewalLine) });

export const assignmentOperations = {
  'GET /cf/v1/dealer-management/license_assignments/preview': {
    summary: 'Say what an assignment would do, camera by camera',
    access: 'assignLicenses',
    query: assignment.extend({ renew: z.stringbool().default(false) }),
    response: assignmentPlan,
  },
  'POST /cf/v1/dealer-management/license_assignments': {
    summary: 'Assign or renew licenses from the pool, all or nothing',
    access: 'assignLicenses',
    body: assignment.extend({
      skip_ineligible: z.boolean().default(false),
      fingerprint: text(64)
        .optional()
        .describe("The preview's. `renew` needs it, so that a repeat can't renew twice"),
    }),
    response: z.object({ license_ids: z.array(id) }),
  },
  'POST /cf/v1/dealer-management/license_assignments/undo': {
    summary: 'Return recently assigned licenses to the pool',
    access: 'assignLicenses',
    body: z.strictObject({
      license_ids: ids,
      skip_refused: z
        .boolean()
        .default(false)
        .describe('Undo those that can be undone. Otherwise it is all or nothing'),
    }),
    response: undoResult,
  },
  'POST /cf/v1/dealer-management/licenses/{id}/move': {
    summary: 'Move a license and its renewals to another camera',
    access: 'assignLicenses',
    params: idParams,
    body: z.strictObject({ camera_id: id }),
    response: done,
  },
  'GET /cf/v1/dealer-management/license_renewals/preview': {
    summary: 'Say what renewing everything that expires soon would take',
    access: 'assignLicenses',
    query: renewal.extend({
      within_days: z.coerce.number<number>().pipe(renewal.shape.within_days.unwrap()).optional(),
    }),
    response: renewalResult,
  },
  'POST /cf/v1/dealer-management/license_renewals': {
    summary: 'Renew everything that expires soon from the pool, and put the shortfall in the cart',
    access: 'assignLicenses',
    body: renewal,
    response: renewalResult,
  },
} as const satisfies Record<string, Operation>;
