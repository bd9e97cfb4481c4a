/** People whom a step can name without listing them. `technicians` are the customer's own. */
export const TEAM_GROUPS = ['technicians', 'admins'] as const;
export type TeamGroup = (typeof TEAM_GROUPS)[number];

/** Why a rule doesn't apply to an alert. */
export const MISMATCHES = ['disabled', 'severity', 'type', 'place', 'hours'] as const;
export type Mismatch = (typeof MISMATCHES)[number];

/** Why a step tells a person, or leaves them out. */
export const PERSON_NOTES = ['named', 'on_duty', 'fallback', 'no_access', 'inactive'] as const;
export type PersonNote = (typeof PERSON_NOTES)[number];

export const MAX_RULES = 50;
export const MAX_ROTAS = 20;
export const MAX_RULE_NAME_LENGTH = 100;
export const MAX_RULE_PLACES = 200;
export const MAX_STEPS = 5;
export const MAX_STEP_RECIPIENTS = 20;
export const MAX_STEP_MINUTES = 24 * 60;
export const MIN_REPEAT_MINUTES = 5;
/** A rule that repeats goes through its steps at most this often, so that it can't ring for ever. */
export const MAX_ROUNDS = 10;
