import type { Language } from '@portal/shared-contracts/i18n';
import type { ContactMethod } from '@portal/shared-contracts/integrations';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { only } from '../../../platform';
import { channels, findReach, sendMessage } from '../../integrations';
import type { Message } from '../../integrations';
import { DEFAULT_RULE_ID, filterOf } from '../rules/rules';
import { wordClosing, wordMessage } from './message';
import type { News } from './message';
import { shareOf } from './share';
import type { Share } from './share';
import type { Call, ThreadContext } from './steps';
import { alertListeners } from './tables';
import type { Addressee, Listener } from './tables';

const keyOf = (recipient: Addressee): string =>
  'channelId' in recipient ? recipient.channelId : recipient.userId;

const methodsOf = (...recipients: (Addressee | undefined)[]): ContactMethod[] => [
  ...new Set(recipients.flatMap((each) => (each && 'methods' in each ? each.methods : []))),
];

const by = (recipient: Addressee, methods: ContactMethod[]): Addressee =>
  'userId' in recipient ? { ...recipient, methods } : recipient;

const isListener = ({ threadId, key }: Listener): SQL | undefined =>
  and(eq(alertListeners.threadId, threadId), eq(alertListeners.key, key));

async function languageOf(
  { db }: ThreadContext,
  recipient: Addressee,
  { user }: Share,
): Promise<Language> {
  if ('userId' in recipient) return user?.lang ?? 'en-US';
  const [channel] = await db.select().from(channels).where(eq(channels.id, recipient.channelId));
  return channel?.language ?? 'en-US';
}

const send = (context: ThreadContext, to: Addressee, message: Message): Promise<void> =>
  sendMessage(context, {
    dealerId: context.thread.dealerId,
    to,
    message,
    references: [context.thread.id],
  });

/** Whether a call would only repeat what the listener has already heard, in the same way. */
function isOldNews({ kind, recipient }: Call, known: Listener | undefined): boolean {
  if (!known || kind === 'escalation') return false;
  if (kind === 'opening' && known.state === 'acknowledged') return false;
  return methodsOf(recipient).every((method) => methodsOf(known.recipient).includes(method));
}

/** Sends one message, however many rules and steps call for this recipient at this moment. */
async function answerCalls(context: ThreadContext, calls: Call[], known?: Listener): Promise<void> {
  const { db, thread } = context;
  const filters = {
    ...known?.filters,
    ...Object.fromEntries(calls.map(({ rule }) => [rule.id, filterOf(rule)])),
  };
  const fresh = calls.filter((call) => !isOldNews(call, known));
  if (known && fresh.length === 0) {
    await db.update(alertListeners).set({ filters }).where(isListener(known));
    return;
  }

  const to = by(only(fresh).recipient, methodsOf(...fresh.map(({ recipient }) => recipient)));
  const share = await shareOf(context, { recipient: to, filters });
  const news = fresh.every(({ kind }) => kind === 'escalation') ? 'escalation' : 'opening';
  await send(
    context,
    to,
    await wordMessage(context, share, news, await languageOf(context, to, share)),
  );

  const progress = {
    filters,
    recipient: by(to, methodsOf(to, known?.recipient)),
    state: 'told' as const,
    alertCount: share.summary.alerts,
  };
  await db
    .insert(alertListeners)
    .values({ threadId: thread.id, key: keyOf(to), ...progress })
    .onConflictDoUpdate({ target: [alertListeners.threadId, alertListeners.key], set: progress });
}

function newsFor(listener: Listener, { summary }: Share, isUpdateDue: boolean): News | undefined {
  if (summary.alerts === 0 || summary.resolved_at) return 'recovery';
  if (listener.state === 'told' && summary.unacknowledged === 0) return 'acknowledgement';
  return isUpdateDue && summary.alerts > listener.alertCount ? 'update' : undefined;
}

async function sendNews(
  context: ThreadContext,
  { recipient, filters }: Listener,
  share: Share,
  news: News,
): Promise<void> {
  const { user, summary } = share;
  const language = await languageOf(context, recipient, share);
  const isWithdrawn = news === 'recovery' && summary.recovered === 0;
  if ('channelId' in recipient) {
    const message = isWithdrawn
      ? wordClosing(context, language)
      : await wordMessage(context, share, news, language);
    return send(context, recipient, message);
  }

  if (!user || isWithdrawn) return;
  if (news === 'acknowledgement' && DEFAULT_RULE_ID in filters) return;
  if (news === 'recovery' && user.preferences?.on_recovery === false) return;
  // The first message has already recorded which methods they lack.
  const { missing } = await findReach(context.db, user.dealerId, recipient);
  const usable = recipient.methods.filter((method) => !missing.some(({ kind }) => kind === method));
  await send(context, by(recipient, usable), await wordMessage(context, share, news, language));
}

async function followUp(
  context: ThreadContext,
  listener: Listener,
  isUpdateDue: boolean,
): Promise<void> {
  const { db } = context;
  const share = await shareOf(context, listener);
  const news = newsFor(listener, share, isUpdateDue);
  if (!news) return;
  await sendNews(context, listener, share, news);

  const progress: Partial<Listener> =
    news === 'update' ? { alertCount: share.summary.alerts } : { state: 'acknowledged' };
  if (news === 'recovery') await db.delete(alertListeners).where(isListener(listener));
  else await db.update(alertListeners).set(progress).where(isListener(listener));
}

/** Tells those whom the steps call for, and keeps everyone who has been told up to date. */
export async function tellListeners(
  context: ThreadContext,
  calls: Call[],
  isUpdateDue: boolean,
): Promise<void> {
  const { db, thread } = context;
  const readListeners = () =>
    db.select().from(alertListeners).where(eq(alertListeners.threadId, thread.id));

  const earlier = await readListeners();
  for (const key of new Set(calls.map(({ recipient }) => keyOf(recipient)))) {
    const theirs = calls.filter(({ recipient }) => keyOf(recipient) === key);
    await answerCalls(
      context,
      theirs,
      earlier.find((listener) => listener.key === key),
    );
  }
  if (earlier.length === 0) return;
  for (const listener of await readListeners()) await followUp(context, listener, isUpdateDue);
}
