export * from './labels';
export type { AlertRule, Digest, Preview, RuleInput, RuleStep, WorkingHours } from './operations';
export type { Rota, RotaInput, SwapInput } from './rota-operations';
export * from './states';
