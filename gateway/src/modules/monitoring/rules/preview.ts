import { MISMATCHES } from '@portal/shared-contracts/alert-rules';
import type { Mismatch } from '@portal/shared-contracts/alert-rules';
import { CONTACT_METHODS } from '@portal/shared-contracts/integrations';
import type { ContactMethod } from '@portal/shared-contracts/integrations';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { found, only } from '../../../platform';
import type { DealerContext, Reply, RequestContext } from '../../../platform';
import { findReach } from '../../integrations';
import { isVisible } from '../alerts/state';
import { alerts } from '../alerts/tables';
import type { AlertRow } from '../alerts/tables';
import { nextDigestAt, readDigestSettings } from '../digest/settings';
import { onClock } from '../rotas/duty';
import { coversTime } from './hours';
import { peopleFor, readTeam } from './people';
import type { Person, Team } from './people';
import { findChannels, findUsers } from './references';
import { conditionsOf, defaultRule, readRules } from './rules';
import type { Rule } from './rules';

type Previewing = 'GET /cf/v1/dealer-management/alert_rules/preview';

interface Scene extends DealerContext {
  alert: AlertRow;
  opensAt: Date;
  team: Team;
}

async function mismatchesOf({ db, alert, opensAt }: Scene, rule: Rule): Promise<Mismatch[]> {
  const passes: Record<Mismatch, boolean> = {
    disabled: rule.enabled,
    ...only(await db.select(conditionsOf(rule)).from(alerts).where(eq(alerts.id, alert.id))),
    hours: coversTime(rule.hours, opensAt),
  };
  return MISMATCHES.filter((mismatch) => !passes[mismatch]);
}

async function describePerson(
  { db, actor }: Scene,
  { id, note, user }: Person,
  methods: ContactMethod[],
) {
  if (!user) return (await findUsers(db, [id])).map((named) => ({ ...named, note, methods: [] }));
  const { targets } = await findReach(db, actor.dealerId, { userId: id, methods });
  const reached = CONTACT_METHODS.filter((method) => targets.some(({ kind }) => kind === method));
  return [{ id, name: user.name, note, methods: reached }];
}

/** One round of the rule's steps, each with whoever is on duty by then. */
async function stepsOf(scene: Scene, rule: Rule) {
  const { db, team, alert } = scene;
  const steps = [];
  let at = scene.opensAt;
  for (const step of rule.steps) {
    at = new Date(at.getTime() + step.after_minutes * MINUTE_MS);
    const people = [];
    for (const person of peopleFor(rule, step, team, { at, alerts: [alert] }))
      people.push(...(await describePerson(scene, person, step.methods)));
    steps.push({ at, people, channels: await findChannels(db, step.channel_ids) });
  }
  return steps;
}

export async function preview(
  context: DealerContext,
  query: RequestContext<Previewing>['query'],
): Promise<Reply<Previewing>> {
  const { db, config, actor } = context;
  const alert = found(
    await db
      .select()
      .from(alerts)
      .where(and(eq(alerts.id, query.alertId), isVisible(context))),
  );
  const opensAt = onClock(query.day, query.opening_time, actor.timeZone).toJSDate();
  const scene = { ...context, alert, opensAt, team: await readTeam(db, actor.dealerId, opensAt) };

  const own = await readRules(db, actor.dealerId);
  const rules = [];
  for (const rule of own)
    rules.push({
      ...rule,
      mismatches: await mismatchesOf(scene, rule),
      steps: await stepsOf(scene, rule),
    });

  const reply = { rules, default_steps: [], digest_at: null };
  if (!own.some(({ enabled }) => enabled))
    return {
      ...reply,
      outcome: 'default',
      default_steps: await stepsOf(scene, defaultRule(config)),
    };
  if (rules.some(({ mismatches }) => mismatches.length === 0))
    return { ...reply, outcome: 'rules' };
  const digest = await readDigestSettings(db, actor.dealerId);
  return {
    ...reply,
    outcome: 'digest',
    digest_at: digest.enabled ? nextDigestAt(digest, opensAt) : null,
  };
}
