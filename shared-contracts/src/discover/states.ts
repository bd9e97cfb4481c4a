export const RESOURCE_KINDS = ['sales', 'marketing', 'guide'] as const;
export type ResourceKind = (typeof RESOURCE_KINDS)[number];

export const TRIAL_STATES = ['running', 'converted', 'ended'] as const;
export type TrialState = (typeof TRIAL_STATES)[number];

export const DEAL_STATES = ['submitted', 'approved', 'rejected', 'won', 'lost'] as const;
export type DealState = (typeof DEAL_STATES)[number];

/** These hold a prospect, so another registration of it is a duplicate. */
export const OPEN_DEAL_STATES: readonly DealState[] = ['submitted', 'approved'];

/** A deal can be lost while it is in review, but only an approved one can be won. */
export const canBeWon = ({ state }: { state: DealState }): boolean => state === 'approved';

export const MAX_DEAL_NAME_LENGTH = 100;
export const MAX_DEAL_CAMERAS = 100_000;
