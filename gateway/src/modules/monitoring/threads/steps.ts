import type { RuleStep } from '@portal/shared-contracts/alert-rules';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNotNull, min } from 'drizzle-orm';
import { countWhere, only } from '../../../platform';
import type { Context } from '../../../platform';
import { isInState, isVisible } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { peopleFor } from '../rules/people';
import type { Team } from '../rules/people';
import { stepAfter } from '../rules/rules';
import type { Rule } from '../rules/rules';
import { isAwaitingAnswer } from './members';
import { alertEscalations } from './tables';
import type { Addressee, Escalation, Thread } from './tables';

/** A recovering alert soon either resolves or comes back. */
const RECOVERY_CHECK_MS = MINUTE_MS;

export interface ThreadContext extends Context {
  thread: Thread;
  team: Team;
}

/** A rule wants someone told. */
export interface Call {
  recipient: Addressee;
  rule: Rule;
  /** `catch-up` is a step that was taken before the thread grew, and is only for those who missed it. */
  kind: 'opening' | 'escalation' | 'catch-up';
}

async function callsOf(
  context: ThreadContext,
  rule: Rule,
  step: RuleStep,
  kind: Call['kind'],
): Promise<Call[]> {
  const { db, now, thread, team } = context;
  const about = await db
    .selectDistinct({ customerId: alerts.customerId, type: alerts.type })
    .from(alerts)
    .where(and(isAwaitingAnswer(thread, rule), isVisible(context)));
  const people = peopleFor(rule, step, team, { at: now, alerts: about });
  const recipients: Addressee[] = [
    ...people.flatMap(({ user }) => (user ? { userId: user.id, methods: step.methods } : [])),
    ...step.channel_ids.map((channelId) => ({ channelId })),
  ];
  return recipients.map((recipient) => ({ recipient, rule, kind }));
}

async function readWaiting(context: ThreadContext, rule: Rule) {
  const { db, now, thread } = context;
  return only(
    await db
      .select({
        all: countWhere(undefined),
        unread: countWhere(isInState('unread', now)),
        recovering: countWhere(isNotNull(alerts.recoveredAt)),
        wakesAt: min(alerts.snoozedUntil),
      })
      .from(alerts)
      .where(and(isAwaitingAnswer(thread, rule), isVisible(context))),
  );
}

/** Takes a rule's next step if it is due, and notes when to go on. Without a rule, it ends. */
export async function escalate(
  context: ThreadContext,
  escalation: Escalation,
  rule: Rule | undefined,
): Promise<Call[]> {
  const { db, now, thread } = context;
  const { ruleId, stepsTaken, dueAt } = escalation;
  const isThis = and(eq(alertEscalations.threadId, thread.id), eq(alertEscalations.ruleId, ruleId));
  const save = (changes: Partial<Escalation>) =>
    db.update(alertEscalations).set(changes).where(isThis);
  const after = (milliseconds: number): Date => new Date(now.getTime() + milliseconds);

  const waiting = rule && (await readWaiting(context, rule));
  if (!rule || !waiting?.all) {
    await db.delete(alertEscalations).where(isThis);
    return [];
  }

  const calls: Call[] = [];
  for (const step of thread.hasGrown ? rule.steps.slice(0, stepsTaken) : [])
    calls.push(...(await callsOf(context, rule, step, 'catch-up')));
  if (!dueAt || dueAt > now) return calls;

  if (waiting.unread === 0) {
    await save({ resumeAt: waiting.recovering > 0 ? after(RECOVERY_CHECK_MS) : waiting.wakesAt });
    return calls;
  }
  const due = stepAfter(rule, stepsTaken);
  const next = stepAfter(rule, stepsTaken + 1);
  await save({
    stepsTaken: stepsTaken + 1,
    dueAt: next ? after(next.waitMs) : null,
    resumeAt: null,
  });
  if (due)
    calls.push(
      ...(await callsOf(context, rule, due.step, stepsTaken === 0 ? 'opening' : 'escalation')),
    );
  return calls;
}
