import type { z } from 'zod';
import { phoneText, requiredLine } from '../schema';
import { CUSTOMER_FIELD_LENGTHS } from './limits';

/** Left out, null and blank all mean that there is none. */
export const optional = (schema: z.ZodString) =>
  schema.nullish().transform((value) => (value === '' ? null : (value ?? null)));

export const name = requiredLine(CUSTOMER_FIELD_LENGTHS.name);

export const phone = optional(phoneText(CUSTOMER_FIELD_LENGTHS.phone));
