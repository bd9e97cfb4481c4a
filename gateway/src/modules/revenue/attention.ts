import { links } from '@portal/shared-contracts/routes';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import { MAX_EXAMPLES, words } from '../../platform';
import type { AttentionSource } from '../../platform';
import { customers } from '../customers';
import { paymentAccounts, subscriptions } from './tables';

export const failedPayments: AttentionSource = {
  id: 'failed-payments',
  tone: 'bad',
  link: links.subscriptionPlans({ status: 'past_due' }),
  text: {
    one: words('subscription payment failed', '笔订阅扣款失败'),
    many: words('subscription payments failed', '笔订阅扣款失败'),
  },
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

const stopsSignups = words(
  "payment account isn't active, so new sign-ups have stopped",
  '个收款账户未处于激活状态，新订阅已暂停',
);

export const inactivePaymentAccount: AttentionSource = {
  id: 'inactive-payment-account',
  tone: 'bad',
  link: links.revenueSettings(),
  text: { one: stopsSignups, many: stopsSignups },
  find: async ({ db }) => ({
    count: await db.$count(
      paymentAccounts,
      and(isNotNull(paymentAccounts.enabledAt), ne(paymentAccounts.state, 'active')),
    ),
  }),
};
