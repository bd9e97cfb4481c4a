import { and } from 'drizzle-orm';
import { isOneOf, scopeHint } from '../../../platform';
import type { Reply, RequestContext } from '../../../platform';
import { mailReminder } from '../pages/mails';
import { customers } from '../tables';
import { completeInstallation, resendInvitation } from './installation';
import { isWaitingFor } from './queries';

type Operation = 'POST /cf/v1/dealer-management/customer_invitations';

/** Keeps each transaction short. */
const MAILS_PER_CALL = 50;

/** A customer that has had its mail is due none, so repeating a call sends nothing twice. */
export async function sendInvitations(
  context: RequestContext<Operation>,
): Promise<Reply<Operation>> {
  const { db, now, actor, body } = context;
  const isDue = and(
    scopeHint(customers, actor),
    isWaitingFor(body.send, now),
    body.customer_ids && isOneOf(customers.id, body.customer_ids),
  );
  const due = await db
    .select({ id: customers.id })
    .from(customers)
    .where(isDue)
    .orderBy(customers.id)
    .limit(MAILS_PER_CALL)
    .for('update');
  for (const { id } of due) {
    if (body.send === 'invitation') await completeInstallation(context, id);
    else await resendInvitation(context, id, mailReminder);
  }
  return { sent: due.length, remaining: await db.$count(customers, isDue) };
}
