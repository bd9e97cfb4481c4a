import { SUBSCRIPTION_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import { and, inArray, or, sql } from 'drizzle-orm';
import { equals, everyWord, isOneOf, searchTextHolds } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customersNamed } from '../../customers';
import {
  CAMERA_CHECK_COLUMNS,
  isUndersubscribed,
  readCameraChecks,
} from '../month-end/camera-check';
import { pricingOf } from '../plans/plans';
import { subscriptions } from '../tables';
import {
  hasNextCycle,
  nextAmount,
  nextDiscount,
  nextPlanOf,
  proposalOf,
  resumableBy,
  selectSubscriptions,
} from './subscription-records';
import type { PricedPlan } from './subscription-records';

const customerName = sql`(select sort_name from customers where customers.id = subscriptions.customer_id)`;

export const subscriptionList: ListOf<'GET /cf/v1/dealer-management/subscriptions'> = {
  table: subscriptions,

  where: ({ q, status, customerId, planId, codeId, flag }, { actor }) =>
    and(
      everyWord(q, (word) =>
        or(
          searchTextHolds(subscriptions, word),
          inArray(subscriptions.customerId, customersNamed(word, actor)),
        ),
      ),
      equals(subscriptions.status, status),
      equals(subscriptions.customerId, customerId),
      equals(subscriptions.planId, planId),
      equals(subscriptions.codeId, codeId),
      flag && isUndersubscribed,
    ),

  sorts: () => ({
    created_at: subscriptions.createdAt,
    customer: customerName,
    cameras: subscriptions.cameras,
  }),

  async load(ids, { db, language, now }) {
    const rows = await selectSubscriptions(db, isOneOf(subscriptions.id, ids));
    const checks = await readCameraChecks(db, ids);
    const priced = ({ plan, price }: PricedPlan) => ({
      id: plan.id,
      name: plan.name[language],
      ...pricingOf(plan, price),
    });
    return rows.map((full) => {
      const { subscription, customer, plan, code } = full;
      const renews = hasNextCycle(subscription);
      const proposal = proposalOf(full);
      return {
        id: subscription.id,
        customer,
        plan: { id: plan.id, name: plan.name[language] },
        price: subscription.price,
        platform_rate_bps: plan.platformRateBps,
        reference: subscription.providerId,
        status: subscription.status,
        cameras: subscription.cameras,
        next_cameras: renews ? subscription.nextCameras : subscription.cameras,
        next_plan: priced(nextPlanOf(full)),
        proposed_plan: proposal && priced(proposal),
        cameras_in_service: checks.get(subscription.id)?.cameras ?? 0,
        is_undersubscribed: checks.get(subscription.id)?.isFlagged ?? false,
        code: code?.code ?? null,
        is_ending: subscription.isEnding,
        resumable_by: resumableBy(subscription, now),
        period_end: subscription.periodEnd,
        next_charge: renews ? nextAmount(full) : null,
        next_discount: renews ? (nextDiscount(full) ?? null) : null,
        created_at: subscription.createdAt,
      };
    });
  },

  csv: [
    ['revenue:column.customer', (row) => row.customer.name],
    ['revenue:column.plan', (row) => row.plan.name],
    ['revenue:column.subscription-id', (row) => row.reference],
    ['revenue:column.status', (row, language) => SUBSCRIPTION_STATUS_LABELS[row.status][language]],
    ['revenue:column.cameras', (row) => row.cameras],
    ['revenue:column.cameras-from-the-next-cycle', (row) => row.next_cameras],
    ['revenue:column.code', (row) => row.code],
    ['revenue:column.period-ends', (row) => row.period_end],
    [
      'revenue:column.next-charge',
      (row) => (row.next_charge === null ? null : { cents: row.next_charge }),
    ],
    ...CAMERA_CHECK_COLUMNS,
    ['revenue:column.plan-from-the-next-cycle', (row) => row.next_plan.name],
  ],
};
