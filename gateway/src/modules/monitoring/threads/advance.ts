import { and, eq } from 'drizzle-orm';
import type { Context, Job } from '../../../platform';
import { holdEngine } from '../alerts/engine/lock';
import { isOpen } from '../alerts/state';
import { alerts } from '../alerts/tables';
import type { AlertRow } from '../alerts/tables';
import { addToDigest } from '../digest/send-digest';
import { readTeam } from '../rules/people';
import { defaultRule, readRules } from '../rules/rules';
import { tellListeners } from './listeners';
import { isInThread } from './members';
import { escalate } from './steps';
import type { Call, ThreadContext } from './steps';
import { alertEscalations, alertThreads } from './tables';
import type { Escalation } from './tables';

const escalationsOf = ({ db, thread }: ThreadContext): Promise<Escalation[]> =>
  db.select().from(alertEscalations).where(eq(alertEscalations.threadId, thread.id));

async function takeDueSteps(context: ThreadContext): Promise<Call[]> {
  const { db, config, thread } = context;
  const rules = [defaultRule(config), ...(await readRules(db, thread.dealerId))];
  const calls: Call[] = [];
  for (const escalation of await escalationsOf(context)) {
    const rule = rules.find(({ id, enabled }) => enabled && id === escalation.ruleId);
    calls.push(...(await escalate(context, escalation, rule)));
  }
  return calls;
}

/** A thread whose steps have ended before any of them told someone has woken nobody. */
async function leaveToDigest(context: ThreadContext): Promise<void> {
  const { db, thread } = context;
  const members = await db.select().from(alerts).where(isInThread(thread));
  const untold = members.filter(({ incidentId }) => !incidentId || incidentId === thread.id);
  await addToDigest(
    context,
    thread.dealerId,
    untold.map(({ id }) => id),
  );
}

async function advance(context: ThreadContext): Promise<void> {
  const { db, now, thread } = context;
  const isThis = eq(alertThreads.id, thread.id);
  const isUpdateDue = !!thread.updateAt && thread.updateAt <= now;
  const calls = await takeDueSteps(context);
  await tellListeners(context, calls, isUpdateDue);

  const hasTold = thread.hasTold || calls.length > 0;
  const escalations = await escalationsOf(context);
  const stepTimes = escalations.flatMap(({ dueAt, resumeAt }) => resumeAt ?? dueAt ?? []);
  const isSilent = !hasTold && stepTimes.length === 0;
  if (isSilent) await leaveToDigest(context);
  const [open] = await db
    .select({ id: alerts.id })
    .from(alerts)
    .where(and(isInThread(thread), isOpen))
    .limit(1);
  if (isSilent || !open) {
    await db.delete(alertThreads).where(isThis);
    return;
  }

  const updateAt = isUpdateDue ? null : thread.updateAt;
  await db.update(alertThreads).set({ hasGrown: false, hasTold, updateAt }).where(isThis);
  const times = [...stepTimes, updateAt ?? []].flat().map((time) => time.getTime());
  if (times.length > 0)
    await advanceThreads(context, thread.dealerId, [thread.id], new Date(Math.min(...times)));
}

/** Does whatever is due for one thread. It goes by what is stored, so a repeat or an early run does nothing. */
export const advanceThread: Job<{ dealerId: string; threadId: string }> = {
  name: 'advance-alert-thread',
  run: ({ dealerId, threadId }, { database, clock, config, jobs }) =>
    database.db.transaction(async (db) => {
      // Or the engine could add an alert to the thread just as it ends.
      await holdEngine(db, dealerId);
      const [thread] = await db
        .select()
        .from(alertThreads)
        .where(eq(alertThreads.id, threadId))
        .for('update');
      if (!thread) return;
      const now = clock();
      await advance({ db, config, jobs, now, thread, team: await readTeam(db, dealerId, now) });
    }),
};

export function advanceThreads(
  { db, jobs }: Context,
  dealerId: string,
  threadIds: string[],
  startAt?: Date,
): Promise<void> {
  return jobs.enqueueAll(
    db,
    advanceThread,
    threadIds.map((threadId) => ({
      data: { dealerId, threadId },
      group: dealerId,
      singletonKey: threadId,
      startAt,
    })),
  );
}

/** Call this when alerts have been acknowledged, snoozed, woken, resolved or deleted. */
export async function followThreads(
  context: Context,
  dealerId: string,
  changed: readonly Pick<AlertRow, 'threadId' | 'incidentId'>[],
): Promise<void> {
  const ids = changed.flatMap(({ threadId, incidentId }) =>
    [threadId ?? [], incidentId ?? []].flat(),
  );
  if (ids.length > 0) await advanceThreads(context, dealerId, [...new Set(ids)]);
}
