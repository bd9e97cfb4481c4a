import { CODE_DURATION_LABELS, CODE_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import type { CodeStatus } from '@portal/shared-contracts/revenue';
import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains, equals, isOneOf, sortKey } from '../../../platform';
import type { ListOf } from '../../../platform';
import { promotionCodes as codes } from '../tables';

export const codeUses = sql<number>`(select count(*)::int from signups
  where signups.code_id = promotion_codes.id and signups.state = 'complete')`;

export const codeReservations = sql<number>`(select count(*)::int from signups
  where signups.code_id = promotion_codes.id and signups.state = 'open')`;

const codeCost = sql`(select coalesce(sum(discount), 0) from payments
  where payments.code_id = promotion_codes.id)`.mapWith(Number);

export const codeStatus = (now: Date): SQL<CodeStatus> => sql`(case
  when ${codes.archivedAt} is not null then 'archived'
  when ${codes.expiresAt} <= ${now.toISOString()} then 'expired'
  when ${codes.maxRedemptions} <= ${codeUses} then 'used_up'
  else 'active' end)`;

export const codeList: ListOf<'GET /cf/v1/dealer-management/promotion_codes'> = {
  table: codes,

  where: ({ q, id, status }, { now }) =>
    and(contains(q, codes.code), equals(codes.id, id), status && eq(codeStatus(now), status)),

  sorts: () => ({ created_at: codes.createdAt, code: sortKey(codes.code) }),

  load: (ids, { db, now }) =>
    db
      .select({
        id: codes.id,
        code: codes.code,
        amount_off: codes.amountOff,
        percent_off: codes.percentOff,
        duration: codes.duration,
        months: codes.months,
        expires_on: codes.expiresOn,
        max_redemptions: codes.maxRedemptions,
        status: codeStatus(now),
        uses: codeUses,
        reserved: codeReservations,
        cost: codeCost,
        created_at: codes.createdAt,
      })
      .from(codes)
      .where(isOneOf(codes.id, ids)),

  csv: [
    ['revenue:column.code', (row) => row.code],
    ['revenue:column.amount-off', (row) => row.amount_off && { cents: row.amount_off }],
    ['revenue:column.percentage-off', (row) => row.percent_off],
    ['revenue:column.duration', (row, language) => CODE_DURATION_LABELS[row.duration][language]],
    ['revenue:column.months', (row) => row.months],
    ['revenue:column.last-day', (row) => row.expires_on],
    ['revenue:column.uses', (row) => row.uses],
    ['revenue:column.redemption-cap', (row) => row.max_redemptions],
    ['revenue:column.cost-to-you', (row) => ({ cents: row.cost })],
    ['revenue:column.status', (row, language) => CODE_STATUS_LABELS[row.status][language]],
  ],
};
