import { splitRevenue } from '@portal/shared-contracts/revenue';
import { and, eq } from 'drizzle-orm';
import { contains, inLanguage, isOneOf, sortKey } from '../../../platform';
import type { ListOf } from '../../../platform';
import { plans } from '../tables';

export const planList: ListOf<'GET /cf/v1/dealer-management/plans'> = {
  table: plans,

  where: ({ q }, { language }) =>
    and(
      eq(plans.isRetired, false),
      contains(q, inLanguage(plans.name, language), inLanguage(plans.description, language)),
    ),

  sorts: ({ language }) => ({
    price: plans.price,
    name: sortKey(inLanguage(plans.name, language)),
  }),

  async load(ids, { db, language }) {
    const rows = await db.select().from(plans).where(isOneOf(plans.id, ids));
    return rows.map((plan) => ({
      id: plan.id,
      name: plan.name[language],
      description: plan.description[language],
      is_default: plan.isDefault,
      price: plan.price,
      platform_rate_bps: plan.platformRateBps,
      dealer_net: splitRevenue(plan.price, 0, plan.platformRateBps).dealer_net,
    }));
  },

  csv: [
    ['revenue:column.plan', (row) => row.name],
    ['revenue:column.description', (row) => row.description],
    ['revenue:column.price-per-camera-and-month', (row) => ({ cents: row.price })],
    ['revenue:column.platform-part-percent', (row) => row.platform_rate_bps / 100],
    ['revenue:column.your-earnings', (row) => ({ cents: row.dealer_net })],
  ],
};
