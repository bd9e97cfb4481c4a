export * from './labels';
export type { CompanySignIn, FactorSetup, NewFactor, Proof, SignedInSession } from './operations';
export * from './rules';
