import { z } from 'zod';
import { ALERT_TYPES } from '../alerts/states';
import { device } from '../devices/schemas';
import { id, requiredLine, requiredText, saying, text, timestamp } from '../schema';
import {
  ENTRY_TYPES,
  SIGNATURE_BOX,
  WORK_EVENT_TYPES,
  WORK_LIMITS,
  WORK_PRIORITIES,
  WORK_STATES,
} from './states';

const named = z.object({ id, name: z.string() });

const givenMoment = z.iso
  .datetime({ local: true, offset: true })
  .refine((moment) => moment >= '1971' && moment < '3000', saying('validation.year'));

export const workOrderInput = z.strictObject({
  title: requiredLine(WORK_LIMITS.title),
  description: text(WORK_LIMITS.text).optional(),
  priority: z.enum(WORK_PRIORITIES).optional(),
  assignee_id: id.nullish(),
  starts_at: givenMoment.nullish().describe("Without an offset, it is in the caller's time zone"),
  duration_minutes: z.int().min(5).max(WORK_LIMITS.minutes).optional(),
  device_ids: z
    .array(id)
    .max(WORK_LIMITS.linked)
    .optional()
    .describe('The devices to see to, at the site'),
});
export type WorkOrderInput = z.output<typeof workOrderInput>;

const point = z.tuple([
  z.int().min(0).max(SIGNATURE_BOX.width),
  z.int().min(0).max(SIGNATURE_BOX.height),
]);

/** Whatever is recorded on a phone may arrive late, and more than once. */
export const recording = {
  key: requiredText(64)
    .optional()
    .describe('Made up by the caller. An entry is stored once for each key'),
  at: givenMoment.optional().describe('When it was recorded, if that was before now'),
};

export const entryInput = z.strictObject({
  type: z.enum(ENTRY_TYPES),
  text: text(WORK_LIMITS.text)
    .optional()
    .describe("A note, a part, the signer's name, or what was done"),
  amount: z
    .int()
    .min(1)
    .max(WORK_LIMITS.quantity)
    .optional()
    .describe('Minutes, or how many of a part'),
  strokes: z
    .array(z.array(point).min(1).max(WORK_LIMITS.signaturePoints))
    .max(WORK_LIMITS.signatureStrokes)
    .optional()
    .describe('A signature'),
  ...recording,
});
export type EntryInput = z.output<typeof entryInput>;

export const workOrder = z.object({
  id,
  number: z.string(),
  title: z.string(),
  description: z.string(),
  priority: z.enum(WORK_PRIORITIES),
  state: z.enum(WORK_STATES),
  from_customer: z.boolean().describe('The customer reported it'),
  customer: named,
  site: named.extend({ address: z.string().nullable(), timezone: z.string() }),
  assignee: named.nullable(),
  starts_at: timestamp.nullable(),
  duration_minutes: z.int(),
  clashes: z.boolean().describe('It overlaps another unfinished visit of the same technician'),
  version: z.int().describe('Send it back with an edit'),
  created_at: timestamp,
  closed_at: timestamp.nullable(),
});
export type WorkOrder = z.output<typeof workOrder>;

const event = z.object({
  id,
  key: z.string().nullable(),
  at: timestamp,
  type: z.enum(WORK_EVENT_TYPES),
  author: z.string(),
  text: z.string().nullable(),
  amount: z.int().nullable().describe('For `done`, how many devices were still not working'),
  starts_at: timestamp.nullable(),
  strokes: z.array(z.array(point)).nullable(),
  is_late: z
    .boolean()
    .describe('It came after the work order was finished or given to someone else'),
});
export type WorkEvent = z.output<typeof event>;

export const workOrderDetail = workOrder.extend({
  access_notes: z.string(),
  contacts: z.array(
    z.object({ name: z.string(), phone: z.string().nullable(), email: z.string() }),
  ),
  devices: z.array(device),
  alerts: z.array(
    z.object({ id, type: z.enum(ALERT_TYPES), device_id: id, is_resolved: z.boolean() }),
  ),
  timeline: z.array(event),
});
export type WorkOrderDetail = z.output<typeof workOrderDetail>;
