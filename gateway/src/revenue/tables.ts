import { boolean, integer, pgTable } from 'drizzle-orm/pg-core';
import { localized, primaryId } from '../platform/database/columns';

export const plans = pgTable('plans', {
  id: primaryId(),
  name: localized(),
  description: localized(),
  price: integer().notNull(),
  platformRateBps: integer().notNull(),
  isDefault: boolean().notNull().default(false),
});
