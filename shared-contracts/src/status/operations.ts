import { z } from 'zod';
import { done, id, idParams, requiredText, timestamp } from '../schema';
import type { Operation } from '../schema';
import { COMPONENTS, CONDITIONS, IMPACTS } from './states';

const incident = z.object({
  id,
  title: z.string(),
  impact: z.enum(IMPACTS),
  components: z.array(z.enum(COMPONENTS)),
  started_at: timestamp,
  resolved_at: timestamp.nullable(),
  updates: z
    .array(z.object({ at: z.iso.datetime(), message: z.string() }))
    .describe('Newest first'),
});
export type Incident = z.output<typeof incident>;

const systemStatus = z.object({
  checked_at: timestamp,
  components: z.array(z.object({ id: z.enum(COMPONENTS), condition: z.enum(CONDITIONS) })),
  incidents: z.array(incident).nullable().describe("Null while the database doesn't answer"),
});
export type SystemStatus = z.output<typeof systemStatus>;

const inChinese = (maxLength: number) =>
  requiredText(maxLength).optional().describe('In Chinese; the English stands in without it');
const message = { message: requiredText(2000), message_zh: inChinese(2000) };

export const statusOperations = {
  'GET /api/v1/web/status': {
    summary: 'Read the condition of each component, and the current and past incidents',
    access: 'public',
    response: systemStatus,
  },

  'POST /platform/v1/incidents': {
    summary: 'Put an incident on the status page',
    access: 'operator',
    command: 'open-incident',
    body: z.object({
      title: requiredText(200),
      title_zh: inChinese(200),
      ...message,
      impact: z.enum(IMPACTS).default('degraded'),
      components: z.array(z.enum(COMPONENTS)).min(1),
    }),
    response: incident,
  },
  'GET /platform/v1/incidents': {
    summary: 'List the incidents on the status page',
    access: 'operator',
    command: 'list-incidents',
    response: z.object({ results: z.array(incident) }),
  },
  'POST /platform/v1/incidents/{id}/updates': {
    summary: 'Add news to an incident, resolve it or reopen it',
    access: 'operator',
    command: 'update-incident',
    params: idParams,
    body: z.object({
      ...message,
      impact: z.enum(IMPACTS).optional(),
      resolved: z.boolean().optional(),
    }),
    response: incident,
  },
  'DELETE /platform/v1/incidents/{id}': {
    summary: 'Remove an incident that was opened by mistake',
    access: 'operator',
    command: 'delete-incident',
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
