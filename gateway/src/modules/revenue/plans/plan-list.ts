import { splitRevenue } from '@portal/shared-contracts/revenue';
import { and, eq, inArray } from 'drizzle-orm';
import { contains, inLanguage, words } from '../../../platform';
import type { ListOf } from '../../../platform';
import { plans } from '../tables';

export const planList: ListOf<'GET /cf/v1/dealer-management/plans'> = {
  table: plans,

  where: ({ q }, { language }) =>
    and(
      eq(plans.isRetired, false),
      contains(q, inLanguage(plans.name, language), inLanguage(plans.description, language)),
    ),

  sorts: ({ language }) => ({ price: plans.price, name: inLanguage(plans.name, language) }),

  async load(ids, { db, language }) {
    const rows = await db.select().from(plans).where(inArray(plans.id, ids));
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
    [words('Plan', '方案'), (row) => row.name],
    [words('Description', '说明'), (row) => row.description],
    [
      words('Price per camera and month (USD)', '每台摄像机月费（美元）'),
      (row) => ({ cents: row.price }),
    ],
    [words("Platform's part (%)", '平台分成（%）'), (row) => row.platform_rate_bps / 100],
    [words('Your earnings (USD)', '您的收益（美元）'), (row) => ({ cents: row.dealer_net })],
  ],
};
