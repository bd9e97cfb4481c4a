import { z } from 'zod';
import { day, id, listOperations, timestamp } from '../schema';
import type { Operation } from '../schema';
import { assignmentOperations } from './assignment-operations';
import { named, productFields, sku } from './fields';
import { keyOperations } from './key-operations';
import { COVERAGES, EXPIRY_WINDOWS, LICENSE_STATES, LICENSE_TYPES } from './states';

const poolEntry = z.object({
  id,
  ...productFields,
  acquired: z.int().describe('Always available + assigned + expired + void'),
  available: z.int(),
  assigned: z.int(),
  expired: z.int(),
  void: z.int(),
});
export type PoolEntry = z.output<typeof poolEntry>;

const license = z.object({
  id,
  ...productFields,
  state: z.enum(LICENSE_STATES),
  acquired_at: timestamp,
  camera: named.nullable(),
  starts_on: day.nullable(),
  ends_on: day.nullable().describe("The last valid day, in the site's time zone"),
});

const daysLeft = z.int().describe('0 on the last day, and negative after it');

const heldLicense = z.object({
  id,
  ...productFields,
  starts_on: day,
  ends_on: day,
  days_left: daysLeft,
  can_undo: z.boolean(),
});
export type HeldLicense = z.output<typeof heldLicense>;

const cameraLicenses = z.object({
  id,
  name: z.string(),
  serial: z.string(),
  third_party: z.boolean(),
  removed: z.boolean().describe('A removed camera is listed while it has a license to move'),
  customer: named,
  site: named,
  coverage: z.enum(COVERAGES),
  licenses: z.array(heldLicense).describe('The latest of each type, until its grace is over'),
  trial: z
    .object({ ends_on: day, days_left: daysLeft })
    .nullable()
    .describe('Until it ends or is converted'),
});
export type CameraLicenses = z.output<typeof cameraLicenses>;

const summary = z.object({
  cameras: z.record(z.enum(COVERAGES), z.int()),
  expiring: z
    .record(z.enum(EXPIRY_WINDOWS), z.int())
    .describe('Cameras with a license that ends within so many days and has no renewal'),
  trial_candidates: z.int().describe('Cameras that could start a free trial'),
});
export type LicenseSummary = z.output<typeof summary>;

export const licenseOperations = {
  ...listOperations('/cf/v1/dealer-management/license_pool', {
    of: 'license counts by type and term',
    access: 'licenses',
    row: poolEntry,
    filters: {
      type: z.enum(LICENSE_TYPES),
      years: z.coerce.number<number>().int().min(1).max(100),
    },
    sorts: ['sku', 'years', 'available', 'assigned'],
    defaultSort: 'sku',
  }),
  ...listOperations('/cf/v1/dealer-management/licenses', {
    of: 'single licenses',
    access: 'licenses',
    row: license,
    filters: { state: z.enum(LICENSE_STATES), sku, cameraId: id, orderId: id },
    sorts: ['acquired_at', 'ends_on'],
    defaultSort: '-acquired_at',
  }),
  ...listOperations('/cf/v1/dealer-management/camera_licenses', {
    of: 'cameras with their licenses',
    access: 'licenses',
    row: cameraLicenses,
    filters: {
      id,
      customerId: id,
      siteId: id,
      coverage: z.enum(COVERAGES),
      expiring: z.enum(EXPIRY_WINDOWS),
      suits: z.enum(['trial', ...LICENSE_TYPES]).describe('Cameras that are free to take one'),
    },
    sorts: ['name', 'ends_on'],
    defaultSort: 'ends_on',
  }),
  'GET /cf/v1/dealer-management/license_summary': {
    summary: 'Count cameras by coverage and by expiry',
    access: 'licenses',
    query: z.object({ customerId: id.optional() }),
    response: summary,
  },
  'GET /cf/v1/dealer-management/license_options': {
    summary: 'List what is on sale or in stock, without prices',
    access: 'assignLicenses',
    response: z.object({ results: z.array(z.object({ ...productFields, available: z.int() })) }),
  },
  ...assignmentOperations,
  ...keyOperations,
} as const satisfies Record<string, Operation>;
