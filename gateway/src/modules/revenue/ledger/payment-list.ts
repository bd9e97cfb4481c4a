import { PAYMENT_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import {
  equals,
  everyWordAcross,
  idsWhere,
  inLanguage,
  isOneOf,
  scopedView,
  searchTextHolds,
} from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { payments, plans, promotionCodes, subscriptions, transfers } from '../tables';

const transactionId = sql<string>`coalesce(${payments.chargeId}, ${payments.sourceId})`;
const billedPlanId = sql`coalesce(${payments.planId}, ${subscriptions.offeredPlanId}, ${subscriptions.planId})`;
const subscriptionId = sql<string>`(select provider_id from subscriptions as its
  where its.id = payments.subscription_id)`;

const mentions = (text: string, { db, actor }: DealerContext): Promise<SQL | undefined> =>
  everyWordAcross(db, text, {
    own: (words) => searchTextHolds(payments, words),
    related: (word) => [
      [payments.customerId, customersNamed(word, actor)],
      [
        payments.subscriptionId,
        idsWhere(subscriptions, actor, searchTextHolds(subscriptions, word)),
      ],
    ],
  });

/** A transfer's reference is pasted whole, from the provider's dashboard. */
async function matches(text: string, context: DealerContext): Promise<SQL | undefined> {
  const [transfer] = await context.db
    .select()
    .from(transfers)
    .where(eq(transfers.providerId, text));
  return transfer ? eq(payments.id, transfer.paymentId) : mentions(text, context);
}

export const selectPayments = ({ db, language }: DealerContext, where: SQL | undefined) =>
  db
    .select({
      id: payments.id,
      posted_at: payments.postedAt,
      month: payments.month,
      status: payments.status,
      customer: { id: customers.id, name: customers.name },
      plan: { id: plans.id, name: inLanguage(plans.name, language) },
      subscription_id: subscriptionId,
      transaction_id: transactionId,
      cameras: payments.cameras,
      code: promotionCodes.code,
      gross: payments.gross,
      discount: payments.discount,
      refunded: payments.refunded,
      charged: payments.charged,
      platform: payments.platform,
      dealer_net: payments.dealerNet,
      is_transfer_pending: sql<boolean>`(${payments.dealerNet} <> 0 and ${transfers.providerId} is null)`,
      transfer_id: transfers.providerId,
    })
    .from(payments)
    .innerJoin(customers, eq(customers.id, payments.customerId))
    .innerJoin(subscriptions, eq(subscriptions.id, payments.subscriptionId))
    .innerJoin(plans, eq(plans.id, billedPlanId))
    .leftJoin(promotionCodes, eq(promotionCodes.id, payments.codeId))
    .leftJoin(transfers, eq(transfers.paymentId, payments.id))
    .where(where);

export const paymentList: ListOf<'GET /cf/v1/dealer-management/payments'> = {
  table: payments,
  view: scopedView(payments),

  where: async ({ q, month, customerId, status }, context) =>
    and(
      q ? await matches(q, context) : undefined,
      equals(payments.month, month),
      equals(payments.customerId, customerId),
      equals(payments.status, status),
    ),

  sorts: () => ({
    posted_at: payments.postedAt,
    charged: payments.charged,
    dealer_net: payments.dealerNet,
  }),

  load: (ids, context) => selectPayments(context, isOneOf(payments.id, ids)),

  csv: [
    ['revenue:column.date', (row) => row.posted_at],
    ['revenue:column.statement', (row) => row.month],
    ['revenue:column.customer', (row) => row.customer.name],
    ['revenue:column.plan', (row) => row.plan.name],
    ['revenue:column.subscription-id', (row) => row.subscription_id],
    ['revenue:column.transaction-id', (row) => row.transaction_id],
    ['revenue:column.cameras', (row) => row.cameras],
    ['revenue:column.code', (row) => row.code],
    ['revenue:column.shared-revenue', (row) => ({ cents: row.gross })],
    ['revenue:column.discount', (row) => ({ cents: row.discount })],
    ['revenue:column.refunds', (row) => ({ cents: row.refunded })],
    ['revenue:column.amount-charged', (row) => ({ cents: row.charged })],
    ['revenue:column.platform-part', (row) => ({ cents: row.platform })],
    ['revenue:column.your-earnings', (row) => ({ cents: row.dealer_net })],
    ['revenue:column.status', (row, language) => PAYMENT_STATUS_LABELS[row.status][language]],
    ['revenue:column.transfer-id', (row) => row.transfer_id],
  ],
};
