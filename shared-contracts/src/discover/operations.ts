import { z } from 'zod';
import { done, id, idParams, listOperations, requiredText, timestamp } from '../schema';
import type { Operation } from '../schema';
import { dealOperations } from './deal-operations';
import { RESOURCE_KINDS } from './states';
import { trialOperations } from './trial-operations';

const resource = z.object({
  id,
  kind: z.enum(RESOURCE_KINDS),
  title: z.string(),
  summary: z.string(),
  updated_at: timestamp,
});
export type Resource = z.output<typeof resource>;

const section = z.strictObject({
  heading: requiredText(200),
  text: requiredText(5000).optional(),
  steps: z.array(requiredText(1000)).max(50).optional(),
});
export type ResourceSection = z.output<typeof section>;

const inBothLanguages = <Schema extends z.ZodType>(schema: Schema) =>
  z.strictObject({ 'en-US': schema, 'zh-CN': schema });

const draft = z.strictObject({
  kind: z.enum(RESOURCE_KINDS),
  position: z.int().min(0).max(10_000).describe('Lower comes first'),
  title: inBothLanguages(requiredText(200)),
  summary: inBothLanguages(requiredText(500)),
  sections: inBothLanguages(z.array(section).min(1).max(50)),
});
const published = draft.extend({ id }).strip();

export const discoverOperations = {
  ...listOperations('/cf/v1/dealer-management/resources', {
    of: "resources and how-to guides, in the request's language",
    access: 'signedIn',
    row: resource,
    filters: { kind: z.enum(RESOURCE_KINDS) },
    sorts: ['position', 'title', 'updated_at'],
    defaultSort: 'position',
  }),
  'GET /cf/v1/dealer-management/resources/{id}': {
    summary: "Read a resource, in the request's language",
    access: 'signedIn',
    params: idParams,
    response: resource.extend({ sections: z.array(section) }),
  },
  'GET /platform/v1/resources': {
    summary: 'List the resources, in both languages',
    access: 'operator',
    command: 'list-resources',
    response: z.object({ results: z.array(published) }),
  },
  'POST /platform/v1/resources': {
    summary: 'Publish a resource',
    access: 'operator',
    command: 'create-resource',
    body: draft,
    response: published,
  },
  'PATCH /platform/v1/resources/{id}': {
    summary: 'Change a resource',
    access: 'operator',
    command: 'update-resource',
    params: idParams,
    body: draft.partial(),
    response: published,
  },
  'DELETE /platform/v1/resources/{id}': {
    summary: 'Delete a resource',
    access: 'operator',
    command: 'delete-resource',
    params: idParams,
    response: done,
  },
  ...trialOperations,
  ...dealOperations,
} as const satisfies Record<string, Operation>;
