import { z } from 'zod';
import { RELEASE_EVENTS } from '../host/stages';
import { done, id, requiredText, text, timestamp } from '../schema';
import type { Operation } from '../schema';

const counts = z.object({
  version: z.string(),
  loaded: z.int().describe('Dealers, as are the other counts'),
  mounted: z.int(),
  failed: z.int(),
});

export const releaseOperations = {
  'POST /api/v1/web/release_reports': {
    summary: 'Say that a version of a remote loaded, mounted or failed in this browser',
    access: 'signedIn',
    body: z.object({
      remote: requiredText(64),
      version: requiredText(64),
      browser: id.describe('Made up by the browser, once'),
      event: z.enum(RELEASE_EVENTS),
      error: text(1000).optional(),
    }),
    response: done,
  },
  'GET /platform/v1/stages': {
    summary: 'List the staged releases, and how they fare beside the live ones',
    access: 'operator',
    command: 'list-stages',
    response: z.object({
      results: z.array(
        z.object({
          id,
          remote: z.string(),
          halted_at: timestamp.nullable(),
          staged: counts,
          live: counts,
          errors: z.array(z.string()).describe("The staged version's most common ones"),
        }),
      ),
    }),
  },
} as const satisfies Record<string, Operation>;
