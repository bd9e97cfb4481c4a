import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../rules';
import { done, id, idParams, line, listOperations, requiredText, timestamp } from '../schema';
import type { Operation } from '../schema';
import { failure, testResult } from './fields';
import { DELIVERY_STATES, MAX_ADDRESS_LENGTH, WEBHOOK_STATES } from './states';
import { WEBHOOK_EVENTS } from './webhook-events';

const webhook = z.object({
  id,
  url: z.string(),
  description: z.string(),
  events: z.array(z.enum(WEBHOOK_EVENTS)),
  state: z.enum(WEBHOOK_STATES),
  failing_since: timestamp.nullable().describe('Every attempt since then has failed'),
  old_secret_expires_at: timestamp.nullable().describe('Until then, both secrets sign'),
  created_at: timestamp,
});
export type Webhook = z.output<typeof webhook>;

const settings = z.object({
  url: requiredText(MAX_ADDRESS_LENGTH),
  events: z.array(z.enum(WEBHOOK_EVENTS)).min(1).max(WEBHOOK_EVENTS.length),
  description: line(MAX_NAME_LENGTH).optional(),
});

const secret = z.string().describe('For a Standard Webhooks library. It is shown only here');

const delivery = z.object({
  id,
  webhook_id: id,
  event_id: id.describe('The `webhook-id` header, which is the same on every attempt'),
  type: z.string(),
  body: z.string().describe('The JSON that is posted'),
  state: z.enum(DELIVERY_STATES),
  attempts: z.int(),
  failure: failure.nullable().describe('Of the last attempt'),
  created_at: timestamp,
  attempted_at: timestamp.nullable(),
  next_attempt_at: timestamp.nullable(),
});
export type WebhookDelivery = z.output<typeof delivery>;

export const webhookOperations = {
  ...listOperations('/cf/v1/dealer-management/webhooks', {
    of: 'webhook endpoints',
    access: 'admin',
    row: webhook,
    filters: {},
    sorts: ['created_at'],
    defaultSort: 'created_at',
  }),
  'POST /cf/v1/dealer-management/webhooks': {
    summary: 'Add a webhook endpoint',
    access: 'admin',
    body: settings,
    response: z.object({ id, secret }),
  },
  'GET /cf/v1/dealer-management/webhooks/{id}': {
    summary: 'Read a webhook endpoint',
    access: 'admin',
    params: idParams,
    response: webhook,
  },
  'PATCH /cf/v1/dealer-management/webhooks/{id}': {
    summary: 'Change the given fields of an endpoint, or switch it on or off',
    access: 'admin',
    params: idParams,
    body: settings.extend({ enabled: z.boolean() }).partial(),
    response: done,
  },
  'DELETE /cf/v1/dealer-management/webhooks/{id}': {
    summary: 'Delete an endpoint and its delivery log',
    access: 'admin',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/webhooks/{id}/secret': {
    summary: "Replace an endpoint's secret",
    access: 'admin',
    needsProof: true,
    params: idParams,
    body: z.object({
      keep_old: z.boolean().default(true).describe('Also sign with the old secret for a day'),
    }),
    response: z.object({ secret }),
  },
  'POST /cf/v1/dealer-management/webhooks/{id}/test': {
    summary: 'Post a test event to an endpoint, and wait for the result',
    access: 'admin',
    params: idParams,
    response: testResult,
  },
  'POST /cf/v1/dealer-management/webhooks/{id}/replay': {
    summary: "Send all of an endpoint's failed deliveries again",
    access: 'admin',
    params: idParams,
    response: z.object({ replayed: z.int() }),
  },

  ...listOperations('/cf/v1/dealer-management/webhook_deliveries', {
    of: 'webhook deliveries',
    access: 'admin',
    row: delivery,
    filters: { webhookId: id, state: z.enum(DELIVERY_STATES) },
    sorts: ['created_at'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/webhook_deliveries/{id}/replay': {
    summary: 'Send a delivery again, with the same id and body',
    access: 'admin',
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
