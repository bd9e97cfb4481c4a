import { ALERT_STATE_LABELS, SEVERITY_LABELS } from '@portal/shared-contracts/alerts';
import { alertLinks } from '@portal/shared-contracts/routes';
import { and, desc, eq, min, sql } from 'drizzle-orm';
import { countWhere, isOneOf, only, sendMail, translate } from '../../../platform';
import type { Context, Job } from '../../../platform';
import { alertRows } from '../alerts/alert-rows';
import { isOpen, isVisible } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { listedAlert, withRest } from '../notifications/wording';
import { activeUsers, isVisibleTo } from '../notifications/recipients';
import type { Recipient } from '../notifications/recipients';
import { nextDigestAt, readDigestSettings } from './settings';
import { digestEntries } from './tables';

const MOST_LISTED = 50;

async function mailDigest(context: Context, user: Recipient, alertIds: string[]): Promise<void> {
  const theirs = and(isOneOf(alerts.id, alertIds), isVisible(context), isVisibleTo(user));
  const { count, open } = only(
    await context.db
      .select({ count: countWhere(undefined), open: countWhere(isOpen) })
      .from(alerts)
      .where(theirs),
  );
  if (count === 0) return;
  const language = user.lang ?? 'en-US';
  const listed = await alertRows(context, theirs)
    .orderBy(desc(isOpen), desc(alerts.severity), desc(alerts.openedAt), alerts.id)
    .limit(MOST_LISTED);
  const list = listed.map((alert) =>
    [
      SEVERITY_LABELS[alert.severity][language],
      ALERT_STATE_LABELS[alert.state][language],
      listedAlert(alert, language),
      context.config.PUBLIC_URL + alertLinks.alert(alert.id),
    ].join(' · '),
  );
  await sendMail(context, {
    to: user.email,
    language,
    dealerId: user.dealerId,
    subject: translate('monitoring:digest.subject', language, { count }),
    paragraphs: [translate('monitoring:digest.text', language, { open })],
    list: withRest(list, count, language),
    action: {
      label: translate('monitoring:mail.button', language, { count: 2 }),
      path: alertLinks.alerts({ view: 'all' }),
    },
  });
}

/** The first digest after the oldest waiting entry, by the settings as they are now. */
async function dueTime({ db }: Context, dealerId: string): Promise<Date | undefined> {
  const [oldest] = await db
    .select({ addedAt: min(digestEntries.addedAt) })
    .from(digestEntries)
    .where(eq(digestEntries.dealerId, dealerId));
  return oldest?.addedAt
    ? nextDigestAt(await readDigestSettings(db, dealerId), oldest.addedAt)
    : undefined;
}

async function sendDigest(context: Context, dealerId: string): Promise<void> {
  const { db } = context;
  const entries = await db
    .delete(digestEntries)
    .where(eq(digestEntries.dealerId, dealerId))
    .returning();
  const { enabled, user_ids: userIds } = await readDigestSettings(db, dealerId);
  if (!enabled) return;
  const team = await activeUsers(db, [dealerId]);
  const chosen = team.filter(({ id }) => userIds.includes(id));
  const readers = chosen.length > 0 ? chosen : team.filter(({ role }) => role === 'dealer_admin');
  const alertIds = entries.map(({ alertId }) => alertId);
  for (const user of readers) await mailDigest(context, user, alertIds);
}

export const digestJob: Job<{ dealerId: string }> = {
  name: 'send-alert-digest',
  run: ({ dealerId }, { database, clock, config, jobs }) =>
    database.db.transaction(async (db) => {
      const context = { db, config, jobs, now: clock() };
      const due = await dueTime(context, dealerId);
      if (!due) return;
      await (due <= context.now
        ? sendDigest(context, dealerId)
        : scheduleDigest(context, dealerId, due));
    }),
};

export const scheduleDigest = (
  { db, jobs }: Context,
  dealerId: string,
  startAt: Date,
): Promise<void> =>
  jobs.enqueue(db, digestJob, { dealerId }, { group: dealerId, singletonKey: dealerId, startAt });

/** Keeps alerts that woke nobody for the dealer's next digest. */
export async function addToDigest(
  context: Context,
  dealerId: string,
  alertIds: string[],
): Promise<void> {
  if (alertIds.length === 0) return;
  const { db, now } = context;
  await db
    .insert(digestEntries)
    .select(
      db
        .select({
          alertId: alerts.id,
          dealerId: alerts.dealerId,
          addedAt: sql`${now.toISOString()}::timestamptz`.as('added_at'),
        })
        .from(alerts)
        .where(isOneOf(alerts.id, alertIds)),
    )
    .onConflictDoNothing();
  await scheduleDigest(
    context,
    dealerId,
    nextDigestAt(await readDigestSettings(db, dealerId), now),
  );
}
