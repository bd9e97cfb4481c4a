import { z } from 'zod';
import { FAILURE_REASONS } from './states';

export const failure = z.object({
  reason: z.enum(FAILURE_REASONS),
  detail: z.string().describe("The receiver's status and the start of its answer, if any"),
});
export type Failure = z.output<typeof failure>;

export const testResult = z.object({
  failure: failure.nullable().describe('Null when the test was delivered'),
});
