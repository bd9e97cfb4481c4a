import { revenueLinks } from '@portal/shared-contracts/routes';
import { and, desc, eq, isNotNull, ne } from 'drizzle-orm';
import { countAndExamples, MAX_EXAMPLES, scopeHint, totalRows } from '../../platform';
import type { AttentionSource } from '../../platform';
import { customers } from '../customers';
import { isUndersubscribed, unbilledCameras } from './month-end/camera-check';
import { paymentAccounts, subscriptions } from './tables';

export const failedPayments: AttentionSource = {
  id: 'failed-payments',
  tone: 'bad',
  link: revenueLinks.subscriptionPlans({ status: 'past_due' }),
  gate: 'revenue',
  text: 'revenue:attention.failed-payments',
  async find({ db }) {
    const rows = await db
      .select({ name: customers.name })
      .from(subscriptions)
      .innerJoin(customers, eq(customers.id, subscriptions.customerId))
      .where(eq(subscriptions.status, 'past_due'))
      .orderBy(subscriptions.periodEnd);
    return { count: rows.length, examples: rows.slice(0, MAX_EXAMPLES).map(({ name }) => name) };
  },
};

export const inactivePaymentAccount: AttentionSource = {
  id: 'inactive-payment-account',
  tone: 'bad',
  link: revenueLinks.revenueSettings(),
  gate: 'revenue',
  text: 'revenue:attention.inactive-payment-account',
  find: async ({ db }) => ({
    count: await db.$count(
      paymentAccounts,
      and(isNotNull(paymentAccounts.enabledAt), ne(paymentAccounts.state, 'active')),
    ),
  }),
};

export const undersubscribedCustomers: AttentionSource = {
  id: 'undersubscribed-customers',
  tone: 'warn',
  link: revenueLinks.subscriptionPlans({ flag: 'undersubscribed' }),
  gate: 'revenue',
  text: 'revenue:attention.undersubscribed',
  find: async ({ db, actor }) =>
    countAndExamples(
      await db
        .select({ name: customers.name, total: totalRows })
        .from(subscriptions)
        .innerJoin(customers, eq(customers.id, subscriptions.customerId))
        .where(and(scopeHint(subscriptions, actor), isUndersubscribed))
        .orderBy(desc(unbilledCameras), customers.id)
        .limit(MAX_EXAMPLES),
    ),
};
