import { z } from 'zod';
import { ERROR_TAGS } from '../rules';
import { done, text } from '../schema';
import type { Operation } from '../schema';

export const checkReport = z.object({
  ok: z.boolean(),
  checks: z.array(z.object({ name: z.string(), ok: z.boolean(), fix: z.string().optional() })),
});

export const systemOperations = {
  'GET /platform/v1/doctor': {
    summary:
      'Try the database, mail, storage, public address, proxies and Stripe, and say what to change',
    access: 'operator',
    command: 'doctor',
    response: checkReport,
  },
  'GET /healthz': {
    summary: 'Check that the gateway and its database answer',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  },
  'GET /readyz': {
    summary: 'Check that this gateway should be sent requests',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  },
  'GET /openapi.json': {
    summary: 'Describe this API',
    access: 'public',
    produces: 'application/json',
    response: z.looseObject({}),
  },
  'GET /api/v1/web/meta/error_reporting': {
    summary: 'Learn where the portal sends its error reports',
    access: 'public',
    response: z.object({
      sentry_dsn: z.string().nullable().describe("Null when they go to the gateway's log"),
    }),
  },
  'POST /api/v1/web/error_reports': {
    summary: "Put an error from a browser into the gateway's log",
    access: 'public',
    body: z.object({
      tag: z.enum(ERROR_TAGS),
      message: text(1000),
      stack: text(4000).optional(),
      path: text(500),
      host_version: text(64),
      remote: text(64).optional(),
      remote_version: text(64).optional(),
    }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
