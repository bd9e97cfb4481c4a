import { bigint, date, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const rotas = pgTable('rotas', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  name: text().notNull(),
  timezone: text().notNull(),
  firstDay: date().notNull(),
  handoverTime: text().notNull(),
  userIds: jsonb().$type<string[]>().notNull(),
});
export type RotaRow = typeof rotas.$inferSelect;

export const rotaSwaps = pgTable('rota_swaps', {
  id: primaryId(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  dealerId: uuid().notNull(),
  rotaId: uuid().notNull(),
  userId: uuid().notNull(),
  startsAt: instant().notNull(),
  endsAt: instant().notNull(),
});
export type SwapRow = typeof rotaSwaps.$inferSelect;
