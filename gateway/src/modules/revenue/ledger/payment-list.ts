import { PAYMENT_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import {
  contains,
  equals,
  idsWhere,
  inLanguage,
  refersToAny,
  scopedView,
  searchTextHolds,
  words,
} from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { payments, plans, promotionCodes, subscriptions, transfers } from '../tables';

const transactionId = sql<string>`coalesce(${payments.chargeId}, ${payments.sourceId})`;
const subscriptionId = sql<string>`(select provider_id from subscriptions as its
  where its.id = payments.subscription_id)`;

const mentions = async (text: string, { db, actor }: DealerContext): Promise<SQL | undefined> =>
  or(
    searchTextHolds(payments, text),
    await refersToAny(
      db,
      [payments.customerId, customersNamed(text, actor)],
      [
        payments.subscriptionId,
        idsWhere(subscriptions, actor, contains(text, subscriptions.providerId)),
      ],
    ),
  );

export const paymentList: ListOf<'GET /cf/v1/dealer-management/payments'> = {
  table: payments,
  view: scopedView(payments),

  where: async ({ q, month, customerId, status }, context) =>
    and(
      q ? await mentions(q, context) : undefined,
      equals(payments.month, month),
      equals(payments.customerId, customerId),
      equals(payments.status, status),
    ),

  sorts: () => ({
    posted_at: payments.postedAt,
    charged: payments.charged,
    dealer_net: payments.dealerNet,
  }),

  load: (ids, { db, language }) =>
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
      })
      .from(payments)
      .innerJoin(customers, eq(customers.id, payments.customerId))
      .innerJoin(subscriptions, eq(subscriptions.id, payments.subscriptionId))
      .innerJoin(plans, eq(plans.id, subscriptions.planId))
      .leftJoin(promotionCodes, eq(promotionCodes.id, payments.codeId))
      .leftJoin(transfers, eq(transfers.paymentId, payments.id))
      .where(inArray(payments.id, ids)),

  csv: [
    [words('Date ({{timeZone}})', '日期（{{timeZone}}）'), (row) => row.posted_at],
    [words('Statement', '对账月份'), (row) => row.month],
    [words('Customer', '客户'), (row) => row.customer.name],
    [words('Plan', '方案'), (row) => row.plan.name],
    [words('Subscription ID', '订阅 ID'), (row) => row.subscription_id],
    [words('Transaction ID', '交易 ID'), (row) => row.transaction_id],
    [words('Cameras', '摄像机数量'), (row) => row.cameras],
    [words('Code', '促销码'), (row) => row.code],
    [words('Shared revenue (USD)', '分成收入（美元）'), (row) => ({ cents: row.gross })],
    [words('Discount (USD)', '折扣（美元）'), (row) => ({ cents: row.discount })],
    [words('Refunds (USD)', '退款（美元）'), (row) => ({ cents: row.refunded })],
    [words('Amount charged (USD)', '实收金额（美元）'), (row) => ({ cents: row.charged })],
    [words("Platform's part (USD)", '平台分成（美元）'), (row) => ({ cents: row.platform })],
    [words('Your earnings (USD)', '您的收益（美元）'), (row) => ({ cents: row.dealer_net })],
    [words('Status', '状态'), (row, language) => PAYMENT_STATUS_LABELS[row.status][language]],
  ],
};
