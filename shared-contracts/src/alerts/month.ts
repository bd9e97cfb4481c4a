import { z } from 'zod';

export const month = z
  .string()
  .regex(/^2\d{3}-(0[1-9]|1[0-2])$/)
  .describe('Such as 2026-03');
