import { z } from 'zod';
import { id, requiredText } from '../schema';
import type { Operation } from '../schema';
import { MAX_SEARCH_LENGTH, RESULTS_PER_KIND, SEARCH_KINDS } from './kinds';

const searchResult = z.object({
  kind: z.enum(SEARCH_KINDS),
  id,
  title: z.string(),
  detail: z.string().describe("What tells it from its namesakes, in the caller's language"),
  link: z.string().describe('The path of the screen that shows it'),
});
export type SearchResult = z.output<typeof searchResult>;

const moreResults = z.object({
  kind: z.enum(SEARCH_KINDS),
  link: z.string().describe('The path of a list, narrowed to the same words'),
});
export type MoreResults = z.output<typeof moreResults>;

export const searchOperations = {
  'GET /cf/v1/dealer-management/search': {
    summary: 'Find customers, sites, contacts, devices, orders and promotion codes',
    access: 'signedIn',
    query: z.object({
      q: requiredText(MAX_SEARCH_LENGTH).describe('Words to look for, in any order'),
    }),
    response: z.object({
      results: z
        .array(searchResult)
        .describe(`The best ${RESULTS_PER_KIND} of each kind that the caller may open`),
      more: z.array(moreResults).describe('The kinds that have more matches than these'),
    }),
  },
} as const satisfies Record<string, Operation>;
