import { z } from 'zod';
import { id } from '../schema';

export const clockTime = z.iso.time({ precision: -1 }).describe('Such as 08:00');
export const named = z.object({ id, name: z.string() });
