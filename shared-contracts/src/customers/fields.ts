import type { z } from 'zod';
import { isPhone } from '../rules';
import { requiredText, saying, text } from '../schema';
import { CUSTOMER_FIELD_LENGTHS } from './limits';

/** Left out, null and blank all mean that there is none. */
export const optional = (schema: z.ZodString) =>
  schema.nullish().transform((value) => (value === '' ? null : (value ?? null)));

export const name = requiredText(CUSTOMER_FIELD_LENGTHS.name);

export const phone = optional(
  text(CUSTOMER_FIELD_LENGTHS.phone).refine(
    (value) => value === '' || isPhone(value),
    saying('validation.phone'),
  ),
);
