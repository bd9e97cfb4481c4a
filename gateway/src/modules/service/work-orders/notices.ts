import type { Language } from '@portal/shared-contracts/i18n';
import { workLinks } from '@portal/shared-contracts/routes';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found, translate } from '../../../platform';
import type { AuthoredContext, Wording } from '../../../platform';
import { readCustomerRecord } from '../../customers';
import { hasRoleIn, users } from '../../identity';
import { findReach, sendMessage } from '../../integrations';
import type { Message } from '../../integrations';
import { mailVisitBooked, mailVisitCancelled } from '../customer-pages/mails';
import { sendServiceReport } from '../reports/service-report';
import type { WorkOrderRow } from '../tables';
import { loadWorkOrders } from './rows';
import type { ShownWorkOrder } from './rows';
import { visitTime } from './visit-time';
import { publishWorkOrders } from './webhooks';

function messageOf(
  order: ShownWorkOrder,
  subject: Wording,
  path: string,
  language: Language,
): Message {
  const { id, number, title, description, customer, site } = order;
  return {
    language,
    title: translate(subject, language, { number, title, customer: customer.name }),
    lines: [
      `${customer.name} · ${site.name}`,
      site.address,
      visitTime(order, language),
      description,
    ].flatMap((line) => line || []),
    link: { label: translate('service:mail.staff.button', language), path },
    severity: 'info',
    threadKey: id,
    action: 'trigger',
  };
}

/** By mail, and by push to whoever has turned that on. Text messages are kept for alerts. */
async function tellUsers(
  context: AuthoredContext,
  chosen: SQL | undefined,
  compose: (language: Language) => Message,
): Promise<void> {
  const { db, actor } = context;
  const { dealerId } = actor;
  const ownId = 'userId' in actor && !actor.apiKey ? actor.userId : undefined;
  const people = await db
    .select()
    .from(users)
    .where(and(eq(users.dealerId, dealerId), chosen));
  for (const { id: userId, lang, mailLang } of people.filter(({ id }) => id !== ownId)) {
    const { missing } = await findReach(db, dealerId, { userId, methods: ['push'] });
    const methods = missing.length > 0 ? (['mail'] as const) : (['mail', 'push'] as const);
    await sendMessage(context, {
      dealerId,
      to: { userId, methods },
      message: compose(lang ?? mailLang),
    });
  }
}

async function tellTechnicians(
  context: AuthoredContext,
  before: WorkOrderRow | undefined,
  after: WorkOrderRow,
  shown: ShownWorkOrder,
): Promise<void> {
  async function tell(
    userId: string | null | undefined,
    subject: Wording,
    path: string,
  ): Promise<void> {
    if (userId)
      await tellUsers(context, eq(users.id, userId), (language) =>
        messageOf(shown, subject, path, language),
      );
  }

  const job = workLinks.myJob(after.id);
  if (after.state === 'cancelled')
    await tell(after.assigneeId, 'service:mail.staff.cancelled', workLinks.myJobs());
  else if (after.assigneeId !== (before?.assigneeId ?? null)) {
    await tell(after.assigneeId, 'service:mail.staff.assigned', job);
    await tell(before?.assigneeId, 'service:mail.staff.taken-away', workLinks.myJobs());
  } else if (after.startsAt?.getTime() !== before?.startsAt?.getTime())
    await tell(after.assigneeId, 'service:mail.staff.moved', job);
}

/** A customer who hasn't activated has no page to go to, and gets no mail that the dealer didn't send. */
async function tellCustomer(
  context: AuthoredContext,
  before: WorkOrderRow | undefined,
  after: WorkOrderRow,
  shown: ShownWorkOrder,
): Promise<void> {
  const customer = await readCustomerRecord(context, after.customerId);
  if (customer.stage !== 'complete') return;
  if (after.state === 'done')
    return context.jobs.enqueue(
      context.db,
      sendServiceReport,
      { id: after.id },
      { group: after.dealerId },
    );

  const booked = after.state === 'cancelled' ? null : after.startsAt;
  const earlier = before?.startsAt ?? null;
  const valuesFor = (startsAt: Date) => ({
    title: shown.title,
    site: shown.site.name,
    time: visitTime({ ...shown, starts_at: startsAt }, customer.lang),
  });
  if (booked?.getTime() === earlier?.getTime()) return;
  if (booked && booked > context.now) await mailVisitBooked(context, customer, valuesFor(booked));
  if (!booked && earlier && earlier > context.now)
    await mailVisitCancelled(context, customer, valuesFor(earlier));
}

/** Tells everyone whom a change concerns, except whoever made it. A new work order has no `before`. */
export async function tellOfChange(
  context: AuthoredContext,
  before: WorkOrderRow | undefined,
  after: WorkOrderRow,
): Promise<void> {
  const shown = found(await loadWorkOrders(context.db, [after.id]));
  if (!before && after.fromCustomer)
    await tellUsers(context, hasRoleIn('dispatch'), (language) =>
      messageOf(shown, 'service:mail.staff.reported', workLinks.workOrder(after.id), language),
    );
  const change = after.state === 'done' || after.state === 'cancelled' ? after.state : 'updated';
  await publishWorkOrders(context, `work_order.${before ? change : 'created'}`, [after]);
  await tellTechnicians(context, before, after, shown);
  await tellCustomer(context, before, after, shown);
}
