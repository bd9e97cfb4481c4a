import { desc } from 'drizzle-orm';
import type { Context } from '../../../platform';
import { sendMessage } from '../../integrations';
import { alertRows } from '../alerts/alert-rows';
import type { DescribedAlert } from '../alerts/alert-rows';
import { isAmong } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { addToTimeline } from '../alerts/timeline';
import { defaultMail } from './default-mail';
import type { Occasion } from './default-mail';
import { findRecipients, wantsMail } from './recipients';
import type { Recipient } from './recipients';

/** Preferences silence the routine mail, never an escalation or an assignment. */
function isMeantFor(user: Recipient, occasion: Occasion, alert: DescribedAlert): boolean {
  if (occasion === 'escalation') return user.role === 'dealer_admin';
  if (occasion === 'assignment') return user.id === alert.assignee?.id;
  return wantsMail(user, occasion, alert.type);
}

/** The mail that needs no rule: one for each person, about all of these alerts that concern them. */
export async function notify(
  context: Context,
  occasion: Occasion,
  chosen: readonly { id: string }[],
): Promise<void> {
  if (chosen.length === 0) return;
  const described = await alertRows(context, isAmong(alerts.id, chosen)).orderBy(
    desc(alerts.severity),
    desc(alerts.affectedDevices),
    alerts.id,
  );
  const recipientsOf = await findRecipients(context.db, described);
  const told = described.map((alert) => ({
    ...alert,
    recipients: recipientsOf(alert).filter((user) => isMeantFor(user, occasion, alert)),
  }));

  for (const user of new Set(told.flatMap(({ recipients }) => recipients))) {
    const theirs = told.filter(({ recipients }) => recipients.includes(user));
    await sendMessage(context, {
      dealerId: user.dealerId,
      to: { userId: user.id, methods: ['mail'] },
      message: defaultMail(occasion, theirs, user),
      references: theirs.map(({ id }) => id),
    });
  }
  await addToTimeline(context, told, `mailed_${occasion}`, ({ recipients }) => ({
    names: recipients.map(({ name }) => name),
  }));
}
