import type { Statement } from '@portal/shared-contracts/revenue';
import { count, sql } from 'drizzle-orm';
import type { Column } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { scopeHint } from '../../../platform';
import type { DealerContext, Reply } from '../../../platform';
import { billingTimeZone } from '../account/account';
import { payments } from '../tables';
import { monthOf } from './entries';

const NOTHING: Omit<Statement, 'month'> = {
  rows: 0,
  gross: 0,
  discount: 0,
  refunded: 0,
  charged: 0,
  platform: 0,
  dealer_net: 0,
  recurring: 0,
  recurring_net: 0,
};

const total = (column: Column, condition = sql`true`) =>
  sql`coalesce(sum(${column}) filter (where ${condition}), 0)`.mapWith(Number);
const isPaid = sql`${payments.status} = 'paid'`;

const monthAfter = (month: string): string =>
  DateTime.fromISO(month, { zone: 'utc' }).plus({ months: 1 }).toFormat('yyyy-MM');

/** Summed from the ledger's rows each time, so a statement can't drift from them. */
export async function readStatements(
  context: DealerContext,
): Promise<Reply<'GET /cf/v1/dealer-management/statements'>> {
  const timeZone = await billingTimeZone(context);
  const posted = await context.db
    .select({
      month: payments.month,
      rows: count(),
      gross: total(payments.gross),
      discount: total(payments.discount),
      refunded: total(payments.refunded),
      charged: total(payments.charged),
      platform: total(payments.platform),
      dealer_net: total(payments.dealerNet),
      recurring: total(payments.charged, isPaid),
      recurring_net: total(payments.dealerNet, isPaid),
    })
    .from(payments)
    .where(scopeHint(payments, context.actor))
    .groupBy(payments.month)
    .orderBy(payments.month);

  const months: Statement[] = [];
  const current = monthOf(context.now, timeZone);
  for (let month = posted[0]?.month; month && month <= current; month = monthAfter(month))
    months.push(posted.find((row) => row.month === month) ?? { month, ...NOTHING });
  return { time_zone: timeZone, months };
}
