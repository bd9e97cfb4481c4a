import { z } from 'zod';
import { month } from '../alerts/month';
import { MAX_PAGE_SIZE } from '../rules';
import { givenDay, id, idParams, language, listOperations, text, timestamp } from '../schema';
import type { Operation } from '../schema';
import { entryInput, recording, workOrder, workOrderDetail, workOrderInput } from './schemas';
import { WORK_LIMITS, WORK_PRIORITIES, WORK_STATES, WORK_VIEWS } from './states';

const onWorkOrder = {
  access: 'editWorkOrders',
  params: idParams,
  response: workOrderDetail,
} as const;
const recorded = z.object({
  is_late: z.boolean().describe('It is kept on the timeline, but changed nothing else'),
});
const people = z.array(z.object({ id, name: z.string() }));

export const workOrderOperations = {
  ...listOperations('/cf/v1/dealer-management/work_orders', {
    of: 'work orders',
    access: 'workOrders',
    row: workOrder,
    filters: {
      id,
      state: z.enum([...WORK_VIEWS, ...WORK_STATES]),
      priority: z.enum(WORK_PRIORITIES),
      assigneeId: id,
      customerId: id,
      siteId: id,
      alertId: id,
    },
    sorts: ['number', 'priority', 'starts_at'],
    defaultSort: '-number',
  }),
  'POST /cf/v1/dealer-management/work_orders': {
    summary: 'Make a work order. Its technician sees the customer until it is finished',
    access: 'editWorkOrders',
    body: workOrderInput.extend({
      site_id: id,
      alert_ids: z
        .array(id)
        .max(WORK_LIMITS.linked)
        .optional()
        .describe('They are acknowledged, and their devices added'),
    }),
    response: workOrderDetail,
  },
  'GET /cf/v1/dealer-management/work_orders/{id}': {
    ...onWorkOrder,
    summary: 'Read a work order',
    access: 'workOrders',
  },
  'PUT /cf/v1/dealer-management/work_orders/{id}': {
    ...onWorkOrder,
    summary: 'Change the given fields of an unfinished work order',
    body: workOrderInput.partial().extend({
      version: z.int().optional().describe('Refuses the edit if someone has saved another since'),
    }),
  },
  'POST /cf/v1/dealer-management/work_orders/{id}/cancel': {
    ...onWorkOrder,
    summary: 'Cancel a work order',
    body: z.strictObject({ reason: text(WORK_LIMITS.text).optional() }),
  },
  'POST /cf/v1/dealer-management/work_orders/{id}/entries': {
    ...onWorkOrder,
    summary: 'Record a step, a note, time, a part or a signature. A former technician still can',
    body: entryInput,
    response: recorded,
  },
  'POST /cf/v1/dealer-management/work_orders/{id}/photos': {
    ...onWorkOrder,
    summary: 'Add a JPEG or PNG photo, which is scaled down and loses its metadata',
    query: z.object(recording),
    upload: true,
    response: recorded,
  },
  'GET /cf/v1/dealer-management/work_photos/{id}': {
    summary: 'Read the photo of an entry in a timeline',
    access: 'workOrders',
    params: idParams,
    produces: 'image/jpeg',
    response: z.string(),
  },
  'GET /cf/v1/dealer-management/work_orders/{id}/report': {
    ...onWorkOrder,
    summary: 'Download the service report of a work order that is done',
    access: 'workOrders',
    query: z.object({ lang: language.optional() }),
    produces: 'application/pdf',
    response: z.string(),
  },
  'GET /cf/v1/dealer-management/work_assignees': {
    summary: 'List the users who can be given work',
    access: 'workOrders',
    response: z.object({ results: people }),
  },
  'GET /cf/v1/dealer-management/work_board': {
    summary:
      "Read the visits of a day or a week, by the caller's time zone, and the work that has none yet",
    access: 'workOrders',
    query: z.object({
      day: givenDay,
      days: z.coerce.number<number>().int().min(1).max(7).default(1),
    }),
    response: z.object({
      technicians: people,
      visits: z.array(workOrder),
      unplanned: z.array(workOrder).describe('The most urgent ones'),
      unplanned_total: z.int(),
    }),
  },
  'GET /cf/v1/dealer-management/my_jobs': {
    summary: "Read the caller's own unfinished work orders in full, in the order of their visits",
    access: 'editWorkOrders',
    response: z.object({ results: z.array(workOrderDetail), total: z.int(), read_at: timestamp }),
  },

  'POST /cf/v1/dealer-management/report_recipients': {
    summary: 'Choose whether customers are mailed their health report each month',
    access: 'handleAlerts',
    body: z.strictObject({
      customer_ids: z.array(id).min(1).max(MAX_PAGE_SIZE),
      enabled: z.boolean(),
    }),
    response: z.object({ changed: z.int() }),
  },
  'GET /cf/v1/dealer-management/customers/{id}/health_report/pdf': {
    summary: "Download a month's health report",
    access: 'deviceHealth',
    params: idParams,
    query: z.object({ month, lang: language.optional() }),
    produces: 'application/pdf',
    response: z.string(),
  },
} as const satisfies Record<string, Operation>;
