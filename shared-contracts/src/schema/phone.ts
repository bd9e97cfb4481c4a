import { z } from 'zod';
import { readPhone } from '../phones';
import { cleanCode } from '../rules';
import { saying } from './fields';

/** Blank means that there is none. */
export const phoneText = (maxLength: number): z.ZodString =>
  z
    .string()
    .overwrite((typed) => readPhone(typed) ?? cleanCode(typed))
    .max(maxLength)
    .refine((phone) => phone === '' || readPhone(phone) !== undefined, saying('validation.phone'));
