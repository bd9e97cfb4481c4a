import { z } from 'zod';
import { ALERT_TYPES, SEVERITIES } from '../alerts';
import { CONTACT_METHODS } from '../integrations';
import { done, givenDay, id, idParams, requiredLine, timestamp, timeZone } from '../schema';
import type { Operation } from '../schema';
import { clockTime, named } from './fields';
import { rotaOperations } from './rota-operations';
import {
  MAX_RULE_NAME_LENGTH,
  MAX_RULE_PLACES,
  MAX_STEP_MINUTES,
  MAX_STEP_RECIPIENTS,
  MAX_STEPS,
  MIN_REPEAT_MINUTES,
  MISMATCHES,
  PERSON_NOTES,
  TEAM_GROUPS,
} from './states';

const someOf = <Value extends string>(values: readonly [Value, ...Value[]]) =>
  z.array(z.enum(values)).max(values.length);
const ids = (max: number) => z.array(id.toLowerCase()).max(max).default([]);

const workingHours = z.object({
  applies: z.enum(['inside', 'outside']),
  weekdays: z.array(z.int().min(1).max(7)).min(1).max(7).describe('1 is Monday'),
  start_time: clockTime,
  end_time: clockTime.describe('If it is not after the start, it is on the next day'),
  timezone: timeZone,
});
export type WorkingHours = z.output<typeof workingHours>;

const step = z.object({
  after_minutes: z
    .int()
    .min(0)
    .max(MAX_STEP_MINUTES)
    .describe("From the step before, or from the alert's opening"),
  user_ids: ids(MAX_STEP_RECIPIENTS),
  rota_ids: ids(MAX_STEP_RECIPIENTS).describe('Whoever is on duty when the step is taken'),
  groups: someOf(TEAM_GROUPS).default([]),
  methods: someOf(CONTACT_METHODS).min(1).default(['mail']).describe('How the people are reached'),
  channel_ids: ids(MAX_STEP_RECIPIENTS),
});
export type RuleStep = z.output<typeof step>;

const ruleInput = z.object({
  name: requiredLine(MAX_RULE_NAME_LENGTH),
  enabled: z.boolean().default(true),
  severities: someOf(SEVERITIES).default([]).describe('Empty for all'),
  types: someOf(ALERT_TYPES).default([]).describe('Empty for all'),
  customer_ids: ids(MAX_RULE_PLACES),
  site_ids: ids(MAX_RULE_PLACES).describe('Besides those customers. With neither, every site'),
  hours: workingHours.nullable().default(null).describe('Judged when an alert opens'),
  steps: z.array(step).min(1).max(MAX_STEPS),
  repeat_minutes: z
    .int()
    .min(MIN_REPEAT_MINUTES)
    .max(MAX_STEP_MINUTES)
    .nullable()
    .default(null)
    .describe('From the last step to the first one again'),
});
export type RuleInput = z.output<typeof ruleInput>;

const rule = ruleInput.extend({
  id,
  named: z.array(named).describe('The records that its ids refer to, without the deleted ones'),
});
export type AlertRule = z.output<typeof rule>;

const previewedStep = z.object({
  at: timestamp,
  people: z.array(
    named.extend({
      note: z.enum(PERSON_NOTES),
      methods: z.array(z.enum(CONTACT_METHODS)).describe('Empty for someone who is left out'),
    }),
  ),
  channels: z.array(named),
});

const preview = z.object({
  outcome: z
    .enum(['rules', 'digest', 'default'])
    .describe('`default` is the mail that a dealer without rules gets'),
  default_steps: z.array(previewedStep).describe('For the outcome `default`'),
  digest_at: timestamp.nullable().describe('For the outcome `digest`, unless it is switched off'),
  rules: z.array(
    named.extend({
      mismatches: z.array(z.enum(MISMATCHES)).describe('Empty if the rule applies'),
      steps: z.array(previewedStep).describe('What it does, or would do, if nobody acknowledges'),
      repeat_minutes: z.int().nullable(),
    }),
  ),
});
export type Preview = z.output<typeof preview>;

const digest = z.object({
  enabled: z.boolean(),
  send_time: clockTime,
  timezone: timeZone,
  user_ids: ids(MAX_STEP_RECIPIENTS).describe('Empty for all admins'),
});
export type Digest = z.output<typeof digest>;

export const alertRuleOperations = {
  'GET /cf/v1/dealer-management/alert_rules': {
    summary: 'List the rules that say who hears of which alerts',
    access: 'alertRules',
    response: z.object({ results: z.array(rule) }),
  },
  'POST /cf/v1/dealer-management/alert_rules': {
    summary: 'Create a rule',
    access: 'alertRules',
    body: ruleInput,
    response: z.object({ id }),
  },
  'PUT /cf/v1/dealer-management/alert_rules/{id}': {
    summary: 'Change a rule. Alerts under way follow its new steps',
    access: 'alertRules',
    params: idParams,
    body: ruleInput,
    response: z.object({ id }),
  },
  'DELETE /cf/v1/dealer-management/alert_rules/{id}': {
    summary: 'Delete a rule, which stops its steps',
    access: 'alertRules',
    params: idParams,
    response: done,
  },
  'GET /cf/v1/dealer-management/alert_rules/preview': {
    summary: 'Say who would be told if this alert opened at this time. It sends nothing',
    access: 'alertRules',
    query: z.object({
      alertId: id,
      day: givenDay,
      opening_time: clockTime.describe("By the user's clock, such as 02:00"),
    }),
    response: preview,
  },
  'GET /cf/v1/dealer-management/alert_digest': {
    summary: 'Read when the digest of alerts that woke nobody is sent, and to whom',
    access: 'alertRules',
    response: digest.extend({ named: z.array(named).describe('Those users') }),
  },
  'PUT /cf/v1/dealer-management/alert_digest': {
    summary: 'Choose when the digest is sent, and to whom',
    access: 'alertRules',
    body: digest,
    response: digest,
  },
  ...rotaOperations,
} as const satisfies Record<string, Operation>;
