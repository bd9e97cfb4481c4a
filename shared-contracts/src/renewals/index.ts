export type { Alignment } from './alignment-operations';
export type { CustomerRenewal, OrderRenewals, RenewalPeriod, RenewalPlan } from './operations';
export * from './states';
