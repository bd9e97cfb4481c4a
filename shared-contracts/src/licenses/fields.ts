import { z } from 'zod';
import { id, requiredText } from '../schema';
import { LICENSE_TYPES, MAX_LICENSE_QUANTITY } from './states';

export const sku = requiredText(40).toUpperCase();
export const quantity = z.int().min(1).max(MAX_LICENSE_QUANTITY);

/** What names a product wherever it appears. It has no price, since technicians see it too. */
export const productFields = { sku: z.string(), type: z.enum(LICENSE_TYPES), years: z.int() };

export const named = z.object({ id, name: z.string() });
