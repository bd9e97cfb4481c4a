import { HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, lte } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { announce, notFound, recordActivity } from '../../../platform';
import type { Context, Job, RequestContext, Task } from '../../../platform';
import { customers, readCustomerRecord } from '../../customers';
import { dealerPassesGate, dealers } from '../../identity';
import { readHealthReport } from '../../monitoring';
import { mailHealthReport } from '../customer-pages/mails';
import { reportRecipients, sentReports } from '../tables';
import { healthReportName, healthReportPdf } from './health-report';
import { monthName } from './wording';

type Recipient = typeof reportRecipients.$inferSelect;

/** The month that a moment lies in, and when its report is due. */
function monthOf(moment: Date, zone: string): Pick<Recipient, 'month' | 'dueAt'> {
  const start = DateTime.fromJSDate(moment, { zone }).startOf('month');
  return { month: start.toFormat('yyyy-MM'), dueAt: start.plus({ months: 1 }).toJSDate() };
}

export async function chooseRecipients(
  context: RequestContext<'POST /cf/v1/dealer-management/report_recipients'>,
): Promise<{ changed: number }> {
  const { db, now, actor, body } = context;
  const { dealerId, timeZone } = actor;
  const ids = [...new Set(body.customer_ids.map((id) => id.toLowerCase()))];
  const chosen = await db
    .select({ id: customers.id, name: customers.name })
    .from(customers)
    .where(inArray(customers.id, ids));
  if (chosen.length < ids.length) throw notFound();

  const recipients = ids.map((customerId) => ({
    customerId,
    dealerId,
    timeZone,
    ...monthOf(now, timeZone),
  }));
  const changed = await (body.enabled
    ? db.insert(reportRecipients).values(recipients).onConflictDoNothing().returning()
    : db.delete(reportRecipients).where(inArray(reportRecipients.customerId, ids)).returning());
  const targets = chosen.filter(({ id }) => changed.some(({ customerId }) => customerId === id));
  await recordActivity(
    context,
    body.enabled ? 'report.subscribed' : 'report.unsubscribed',
    targets.map((target) => ({ ...target, customerId: target.id })),
  );
  await announce(db, { topic: 'customers', dealerId });
  return { changed: changed.length };
}

/** Nothing goes to a customer who hasn't activated, or whose health the dealer may not see. */
async function composeReport(
  context: Context,
  { customerId, dealerId, month, timeZone }: Recipient,
) {
  const customer = await readCustomerRecord(context, customerId);
  const hasHealth = await context.db.$count(
    dealers,
    and(eq(dealers.id, dealerId), dealerPassesGate('deviceHealth')),
  );
  if (!hasHealth || customer.stage !== 'complete' || customer.access === 'restricted')
    return undefined;
  const report = await readHealthReport({ ...context, actor: { timeZone } }, customerId, month);
  if (report.sites.length === 0) return undefined;
  return { customer, pdf: await healthReportPdf(context, dealerId, report, customer.lang) };
}

export const sendMonthlyReport: Job<{ customerId: string; month: string }> = {
  name: 'send-monthly-report',
  async run({ customerId, month }, { database, config, jobs, clock }) {
    const context = { db: database.db, config, jobs, now: clock() };
    const isDue = and(
      eq(reportRecipients.customerId, customerId),
      eq(reportRecipients.month, month),
    );
    const [recipient] = await database.db.select().from(reportRecipients).where(isDue);
    if (!recipient) return;
    const composed = await composeReport(context, recipient);

    await database.db.transaction(async (db) => {
      // Moving on to the next month is what makes this one go out only once.
      const claimed = await db
        .update(reportRecipients)
        .set(monthOf(recipient.dueAt, recipient.timeZone))
        .where(isDue)
        .returning();
      if (claimed.length === 0 || !composed) return;
      const { customer, pdf } = composed;
      await db
        .insert(sentReports)
        .values({ customerId, dealerId: customer.dealerId, month, pdf })
        .onConflictDoNothing();
      const attachment = { name: healthReportName(month), pdf };
      await mailHealthReport(
        { ...context, db },
        customer,
        { month: monthName(month, customer.lang) },
        attachment,
      );
    });
  },
};

export const queueMonthlyReports: Task = {
  name: 'queue-monthly-reports',
  everyMs: HOUR_MS,
  async run({ database: { db }, jobs, clock }) {
    const due = await db
      .select()
      .from(reportRecipients)
      .where(lte(reportRecipients.dueAt, clock()));
    await jobs.enqueueAll(
      db,
      sendMonthlyReport,
      due.map(({ customerId, month, dealerId }) => ({
        data: { customerId, month },
        group: dealerId,
        singletonKey: customerId,
      })),
    );
  },
};
