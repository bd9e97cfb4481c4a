import { desc } from 'drizzle-orm';
import { sendMail } from '../../../platform';
import type { Context } from '../../../platform';
import { alertRows } from '../alerts/alert-rows';
import type { DescribedAlert } from '../alerts/alert-rows';
import { isAmong } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { addToTimeline } from '../alerts/timeline';
import { alertMail } from './alert-mail';
import type { Occasion } from './alert-mail';
import { DEFAULT_PREFERENCES, findRecipients } from './recipients';
import type { Recipient } from './recipients';

/** Preferences silence the routine mail, never an escalation or an assignment. */
function isMeantFor(user: Recipient, occasion: Occasion, alert: DescribedAlert): boolean {
  if (occasion === 'escalation') return user.role === 'dealer_admin';
  if (occasion === 'assignment') return user.id === alert.assignee?.id;
  const preferences = user.preferences ?? DEFAULT_PREFERENCES;
  return preferences[`on_${occasion}`] && !preferences.muted_types.includes(alert.type);
}

/** Sends each person one mail for all of these alerts that concern them, and notes who was told. */
export async function notify(
  context: Context,
  occasion: Occasion,
  chosen: readonly { id: string }[],
): Promise<void> {
  if (chosen.length === 0) return;
  const described = await alertRows(context, isAmong(alerts.id, chosen)).orderBy(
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
    await sendMail(context, alertMail(occasion, theirs, user));
  }
  await addToTimeline(context, told, `mailed_${occasion}`, ({ recipients }) => ({
    names: recipients.map(({ name }) => name),
  }));
}
