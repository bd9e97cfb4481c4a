import { REVENUE_TERMS } from '@portal/shared-contracts/revenue';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { users } from '../../modules/identity/profile/tables';
import { sandboxAccounts } from '../../modules/payments/sandbox/billing-tables';
import { sandboxId } from '../../modules/payments/sandbox/books';
import {
  paymentAccounts,
  plans,
  promotionCodes,
  revenueConsents,
} from '../../modules/revenue/tables';
import type { CodeRecord } from '../../modules/revenue/tables';
import { insertAll, only } from '../../platform/database/queries';
import { demoUserId, MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';
import { DemoBooks } from './revenue-books';
import type { Story } from './revenue-books';

const dealerId = MAIN_DEALER.id;

/** Each is one customer's. The rest of the customers have had no offer. */
const STORIES: (Omit<Story, 'code'> & { code?: string })[] = [
  { months: 13, cameras: 3 },
  { months: 13, cameras: 3, code: 'LOYAL5' },
  { months: 12, cameras: 16, code: 'LAUNCH25' },
  { months: 12, cameras: 8, code: 'LAUNCH25', ending: 'ended' },
  { months: 11, cameras: 12, takenBack: 'refund' },
  { months: 10, cameras: 6, code: 'WELCOME20' },
  { months: 9, cameras: 22, nextCameras: 26 },
  { months: 8, cameras: 9, ending: 'past_due' },
  { months: 8, cameras: 5, takenBack: 'dispute' },
  { months: 7, cameras: 14, code: 'SAVE10' },
  { months: 6, cameras: 7, ending: 'ending' },
  { months: 5, cameras: 18, code: 'LOYAL5' },
  { months: 4, cameras: 10, takenBack: 'refund' },
  { months: 4, cameras: 4, ending: 'past_due' },
  { months: 3, cameras: 11, code: 'SAVE10' },
  { months: 2, cameras: 3, code: 'WELCOME20' },
  { months: 2, cameras: 15 },
  { months: 1, cameras: 8, code: 'WELCOME20' },
  { months: 0, cameras: 6 },
  { months: 0, cameras: 12 },
];

async function seedCodes({ db, daysAgo }: DemoContext): Promise<CodeRecord[]> {
  const lastDay = daysAgo(-60).toISOString().slice(0, 10);
  const expiry = {
    expiresOn: lastDay,
    expiresAt: new Date(Date.parse(`${lastDay}T08:00Z`) + DAY_MS),
  };
  const codes = [
    { code: 'LAUNCH25', percentOff: 25, duration: 'once', age: 400, archivedAt: daysAgo(300) },
    { code: 'LOYAL5', amountOff: 500, duration: 'forever', age: 399, maxRedemptions: 2 },
    { code: 'WELCOME20', percentOff: 20, duration: 'repeating', months: 3, age: 330 },
    { code: 'SAVE10', amountOff: 1000, duration: 'once', age: 240, maxRedemptions: 50 },
    { code: 'TRADESHOW', percentOff: 15, duration: 'repeating', months: 6, age: 6, ...expiry },
  ] as const;
  return db
    .insert(promotionCodes)
    .values(
      codes.map(({ age, ...code }) => ({
        ...code,
        id: demoId(`code ${code.code}`),
        dealerId,
        createdAt: daysAgo(age),
      })),
    )
    .returning();
}

async function seedAccount({ db, now, daysAgo }: DemoContext): Promise<DemoBooks> {
  const admin = only(
    await db
      .select()
      .from(users)
      .where(eq(users.id, demoUserId('admin'))),
  );
  const providerId = sandboxId('acct', `account-${dealerId}`);
  const enabledAt = daysAgo(410);
  const timeZone = admin.timezone;
  await db.insert(sandboxAccounts).values({ id: providerId, state: 'active' });
  await db.insert(paymentAccounts).values({
    dealerId,
    providerId,
    state: 'active',
    requirements: [],
    timeZone,
    syncedAt: now,
    enabledAt,
  });
  await db.insert(revenueConsents).values({
    dealerId,
    version: REVENUE_TERMS.version,
    userId: admin.id,
    name: `${admin.firstName} ${admin.lastName}`,
    at: enabledAt,
  });
  return new DemoBooks(providerId, timeZone);
}

export const demoRevenue: DemoStep = {
  name: 'revenue-history',
  async run(context) {
    const { db } = context;
    const books = await seedAccount(context);
    const codes = await seedCodes(context);
    const [small, standard, large] = await db.select().from(plans).orderBy(plans.price);
    const subscribers = await db
      .select()
      .from(customers)
      .where(and(eq(customers.dealerId, dealerId), eq(customers.stage, 'complete')))
      .orderBy(customers.createdAt, customers.id);

    for (const [index, story] of STORIES.entries()) {
      const customer = subscribers[index];
      const plan = [standard, standard, large, small, standard][index % 5];
      const code = codes.find((candidate) => candidate.code === story.code);
      if (customer && plan) books.tell(context, customer, plan, { ...story, code });
    }
    for (const [table, rows] of books.tables()) await insertAll(db, table, rows);
  },
};
