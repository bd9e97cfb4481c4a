import type { QuoteState } from '@portal/shared-contracts/quotes';
import { and, desc, eq, getTableColumns, inArray, lte, ne, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found, isOneOf, recordActivity } from '../../../platform';
import type { AuthoredContext, Context } from '../../../platform';
import { customers } from '../../customers';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { quotes } from './tables';

const NUMBER_PREFIX = 'Q-';

export const quoteNumber = sql<string>`(${NUMBER_PREFIX}::text || ${quotes.number})`;

/** An open quote expires by the clock, so that no task has to be on time. */
export const quoteState = (now: Date): SQL<QuoteState> => sql`(case
  when ${inArray(quotes.state, ['draft', 'sent'])} and ${lte(quotes.expiresAt, now)} then 'expired'
  else ${quotes.state} end)`;

/** The newest first. */
export const selectQuotes = ({ db, now }: Context, where: SQL | undefined) =>
  db
    .select({
      ...getTableColumns(quotes),
      number: quoteNumber,
      state: quoteState(now),
      customer: {
        id: customers.id,
        name: customers.name,
        contactName: customers.contactName,
        email: customers.email,
        lang: customers.lang,
      },
    })
    .from(quotes)
    .innerJoin(customers, eq(customers.id, quotes.customerId))
    .where(where)
    .orderBy(desc(quotes.number));
export type QuoteRecord = Awaited<ReturnType<typeof selectQuotes>>[number];

export const findQuote = async (context: Context, id: string): Promise<QuoteRecord> =>
  found(await selectQuotes(context, eq(quotes.id, id)));

/** Under the pool's lock, so that of two who act on one quote the second sees what the first did. */
export async function lockQuote(context: AuthoredContext, id: string): Promise<QuoteRecord> {
  await lockPoolAndAnnounce(context);
  return findQuote(context, id);
}

export async function changeQuote(
  context: AuthoredContext,
  { id, number, customerId }: QuoteRecord,
  changes: Partial<typeof quotes.$inferSelect> & {
    state: Exclude<QuoteState, 'draft' | 'expired'>;
  },
): Promise<void> {
  await context.db.update(quotes).set(changes).where(eq(quotes.id, id));
  await recordActivity(context, `quote.${changes.state}`, { id, customerId, name: number });
}

/** These customers' quotes that weren't withdrawn, each with the licenses that it renews. */
export async function renewalQuotesOf(context: Context, customerIds: string[]) {
  const standing = and(isOneOf(quotes.customerId, customerIds), ne(quotes.state, 'withdrawn'));
  return (await selectQuotes(context, standing)).map((quote) => ({
    ...quote,
    renews: quote.lines.flatMap(({ renews }) => renews ?? []),
  }));
}
