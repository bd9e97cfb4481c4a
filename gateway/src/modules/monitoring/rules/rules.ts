import { MAX_ROUNDS } from '@portal/shared-contracts/alert-rules';
import type { RuleInput, RuleStep } from '@portal/shared-contracts/alert-rules';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { Config, Db } from '../../../platform';
import { alerts } from '../alerts/tables';
import { alertRules } from './tables';

export type Rule = RuleInput & { id: string };
export type RuleFilter = Pick<Rule, 'severities' | 'types' | 'customer_ids' | 'site_ids'>;

export const DEFAULT_RULE_ID = '00000000-0000-0000-0000-000000000000';

/** The mail that a dealer without rules gets, as a rule. Incidents and the preview use it. */
export function defaultRule(config: Config): Rule {
  const byMail = (groups: RuleStep['groups'], minutes: number): RuleStep => ({
    after_minutes: minutes,
    groups,
    methods: ['mail'],
    user_ids: [],
    rota_ids: [],
    channel_ids: [],
  });
  return {
    id: DEFAULT_RULE_ID,
    name: '',
    enabled: true,
    severities: [],
    types: [],
    customer_ids: [],
    site_ids: [],
    hours: null,
    steps: [
      byMail(['admins', 'technicians'], 0),
      byMail(['admins'], config.ALERT_ESCALATE_SECONDS / 60),
    ],
    repeat_minutes: null,
  };
}

/** In the order in which they were made, those that are switched off included. */
export async function readRules(db: Db, dealerId: string): Promise<Rule[]> {
  const rows = await db
    .select()
    .from(alertRules)
    .where(eq(alertRules.dealerId, dealerId))
    .orderBy(alertRules.position);
  return rows.map(({ id, definition }) => ({ ...definition, id }));
}

export const filterOf = ({ severities, types, customer_ids, site_ids }: Rule): RuleFilter => ({
  severities,
  types,
  customer_ids,
  site_ids,
});

/** Each thing that a rule asks of an alert. An empty list asks nothing. */
export function conditionsOf(
  filter: RuleFilter,
): Record<'severity' | 'type' | 'place', SQL<boolean>> {
  const { severities, types, customer_ids: customerIds, site_ids: siteIds } = filter;
  const unless = (isEmpty: boolean, condition?: SQL) =>
    sql<boolean>`(${isEmpty ? sql`true` : condition})`;
  return {
    severity: unless(severities.length === 0, inArray(alerts.severity, severities)),
    type: unless(types.length === 0, inArray(alerts.type, types)),
    place: unless(
      customerIds.length + siteIds.length === 0,
      or(isOneOf(alerts.customerId, customerIds), isOneOf(alerts.siteId, siteIds)),
    ),
  };
}

export const passesFilter = (filter: RuleFilter): SQL | undefined =>
  and(...Object.values(conditionsOf(filter)));

/** The step that follows so many taken ones, and how long it waits. There is none after the last round. */
export function stepAfter(
  rule: Rule,
  taken: number,
): { step: RuleStep; waitMs: number } | undefined {
  const { steps, repeat_minutes: repeatMinutes } = rule;
  const rounds = repeatMinutes === null ? 1 : MAX_ROUNDS;
  const index = taken % steps.length;
  const step = steps[index];
  if (!step || taken >= steps.length * rounds) return undefined;
  const minutes = taken > 0 && index === 0 ? repeatMinutes : step.after_minutes;
  return { step, waitMs: (minutes ?? 0) * MINUTE_MS };
}
