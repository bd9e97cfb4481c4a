export const COMPONENTS = ['gateway', 'database', 'jobs', 'mail', 'files'] as const;
export type Component = (typeof COMPONENTS)[number];

export const IMPACTS = ['degraded', 'outage'] as const;
export type Impact = (typeof IMPACTS)[number];

/** From best to worst. */
export const CONDITIONS = ['operational', ...IMPACTS] as const;
export type Condition = (typeof CONDITIONS)[number];

export const worstOf = (conditions: Condition[]): Condition =>
  CONDITIONS.findLast((condition) => conditions.includes(condition)) ?? 'operational';

export const INCIDENT_HISTORY_DAYS = 90;
