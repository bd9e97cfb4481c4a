import { INCIDENT_MINUTES } from '@portal/shared-contracts/alerts';
import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, gte, isNotNull, sql } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { Context } from '../../../platform';
import { isAmong } from '../alerts/state';
import { alerts } from '../alerts/tables';
import type { AlertRow } from '../alerts/tables';
import { addToDigest } from '../digest/send-digest';
import { coversTime } from '../rules/hours';
import { defaultRule, passesFilter, readRules, stepAfter } from '../rules/rules';
import type { Rule } from '../rules/rules';
import { advanceThreads } from './advance';
import { alertThreads } from './tables';

/** A site's cameras fall silent over a heartbeat or two, and should be one message all the same. */
const JOINS_FOR_MS = 2 * MINUTE_MS;

/** Advancing a thread reads all its alerts. So while they come by the hundred, it gathers a few batches. */
const STORM = { alerts: 100, gathersForMs: 5 * SECOND_MS };

type Routed = AlertRow & { rules: Rule[] };

const likenessOf = ({ siteId, type, severity }: AlertRow): string =>
  `${siteId} ${type} ${severity}`;

async function withRules({ db, now }: Context, rows: AlertRow[], rules: Rule[]): Promise<Routed[]> {
  const matches = new Map<Rule, Set<string>>();
  for (const rule of rules.filter(({ hours }) => coversTime(hours, now))) {
    const passing = await db
      .select({ id: alerts.id })
      .from(alerts)
      .where(and(isAmong(alerts.id, rows), passesFilter(rule)));
    matches.set(rule, new Set(passing.map(({ id }) => id)));
  }
  return rows.map((row) => ({
    ...row,
    rules: rules.filter((rule) => matches.get(rule)?.has(row.id)),
  }));
}

/** Each alert's thread: its incident's, that of a like alert a moment ago, or a new one under its own id. */
async function chooseThreads({ db, now }: Context, dealerId: string, routed: Routed[]) {
  const recent = await db
    .select()
    .from(alertThreads)
    .where(
      and(
        eq(alertThreads.dealerId, dealerId),
        isNotNull(alertThreads.likeness),
        gte(alertThreads.openedAt, new Date(now.getTime() - JOINS_FOR_MS)),
      ),
    );
  const threadIds = new Map(recent.map(({ likeness, id }) => [likeness, id]));
  return routed.map((alert) => {
    if (alert.incidentId) return { alert, threadId: alert.incidentId, likeness: null };
    const likeness = likenessOf(alert);
    const threadId = threadIds.get(likeness) ?? alert.id;
    threadIds.set(likeness, threadId);
    return { alert, threadId, likeness };
  });
}

async function addToThreads(context: Context, dealerId: string, routed: Routed[]): Promise<void> {
  if (routed.length === 0) return;
  const { db, now } = context;
  const after = (milliseconds: number): Date => new Date(now.getTime() + milliseconds);
  const placed = await chooseThreads(context, dealerId, routed);
  const threads = new Map(placed.map(({ threadId, likeness }) => [threadId, likeness]));

  const updateAt = sql`coalesce(${alertThreads.updateAt}, case when ${isNotNull(alertThreads.likeness)}
    then ${after(JOINS_FOR_MS).toISOString()}::timestamptz
    else ${after(INCIDENT_MINUTES * MINUTE_MS).toISOString()}::timestamptz end)`;
  const saved = await db
    .insert(alertThreads)
    .values([...threads].map(([id, likeness]) => ({ id, dealerId, likeness, openedAt: now })))
    .onConflictDoUpdate({ target: alertThreads.id, set: { hasGrown: true, updateAt } })
    .returning({ hasTold: alertThreads.hasTold });

  const members = placed
    .filter(({ likeness }) => likeness)
    .map(({ alert, threadId }) => [alert.id, threadId]);
  await db.execute(sql`
    update alerts set thread_id = member.value::uuid
    from json_each_text(${JSON.stringify(Object.fromEntries(members))}::text::json) member
    where alerts.id = member.key::uuid`);

  const escalations = new Map(
    placed.flatMap(({ alert, threadId }) =>
      alert.rules.map((rule) => {
        const dueAt = after(stepAfter(rule, 0)?.waitMs ?? 0);
        return [`${threadId} ${rule.id}`, { threadId, ruleId: rule.id, dueAt }] as const;
      }),
    ),
  );
  await db.execute(sql`
    insert into alert_escalations (thread_id, rule_id, due_at)
    select * from json_to_recordset(${JSON.stringify([...escalations.values()])}::text::json)
      as added ("threadId" uuid, "ruleId" uuid, "dueAt" timestamptz)
    on conflict do nothing`);
  const canWait = routed.length >= STORM.alerts && saved.every(({ hasTold }) => hasTold);
  const startAt = canWait ? after(STORM.gathersForMs) : undefined;
  await advanceThreads(context, dealerId, [...threads.keys()], startAt);
}

/**
 * Hands a dealer's new alerts, and any that have just joined an incident, to its rules. Returns those that
 * are left for the default mail: a dealer without rules gets that for everything but an incident.
 */
export async function routeAlerts(
  context: Context,
  dealerId: string,
  ids: string[],
): Promise<AlertRow[]> {
  if (ids.length === 0) return [];
  const { db, config } = context;
  const rows = await db.select().from(alerts).where(isOneOf(alerts.id, ids));
  const own = (await readRules(db, dealerId)).filter(({ enabled }) => enabled);
  const isLeft = ({ incidentId }: AlertRow): boolean => own.length === 0 && !incidentId;

  const taken = rows.filter((row) => !isLeft(row));
  if (taken.length === 0) return rows;
  await db
    .update(alerts)
    .set({ isRouted: true })
    .where(and(isAmong(alerts.id, taken), eq(alerts.isRouted, false)));
  const routed = await withRules(context, taken, own.length > 0 ? own : [defaultRule(config)]);
  await addToThreads(
    context,
    dealerId,
    routed.filter(({ rules }) => rules.length > 0),
  );
  const unmatched = routed.filter(({ rules }) => rules.length === 0);
  await addToDigest(
    context,
    dealerId,
    unmatched.map(({ id }) => id),
  );
  return rows.filter(isLeft);
}
