import { and, eq, gt, notInArray } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { camerasInService } from '../../modules/revenue/month-end/camera-check';
import { findPlan } from '../../modules/revenue/plans/plans';
import { paymentAccounts, subscriptions } from '../../modules/revenue/tables';
import { insertAll, only } from '../../platform/database/queries';
import { MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';
import { DemoBooks } from './revenue-books';
import type { Story } from './revenue-books';

const SUBSCRIBERS = 8;

/** Customers who subscribe for all of their cameras, so that the month end shows good margins too. */
export const demoMargins: DemoStep = {
  name: 'revenue-margins',
  async run(context) {
    const { db, random } = context;
    const account = only(
      await db.select().from(paymentAccounts).where(eq(paymentAccounts.dealerId, MAIN_DEALER.id)),
    );
    const premium = await findPlan(db, demoId('plan Premium'));
    const standard = await findPlan(db, demoId('plan Standard'));
    const changes: Partial<Story>[] = [
      { proposedPlan: premium },
      { ending: 'ending', cancelledBy: 'dealer' },
      { takenBack: 'refund_failed' },
    ];
    const cameras = camerasInService(customers.id);
    const subscribers = await db
      .select({ customer: customers, cameras })
      .from(customers)
      .where(
        and(
          eq(customers.dealerId, MAIN_DEALER.id),
          eq(customers.stage, 'complete'),
          gt(cameras, 0),
          notInArray(customers.id, db.select({ id: subscriptions.customerId }).from(subscriptions)),
        ),
      )
      .orderBy(customers.createdAt, customers.id)
      .limit(SUBSCRIBERS);

    const books = new DemoBooks(account.providerId, account.timeZone);
    for (const [index, { customer, cameras }] of subscribers.entries()) {
      const story = { months: random.between(3, 6), cameras, ...changes[index] };
      books.tell(context, customer, story.proposedPlan ? standard : premium, story);
    }
    for (const [table, rows] of books.tables()) await insertAll(db, table, rows);
  },
};
