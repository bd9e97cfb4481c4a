export const FACTOR_KINDS = ['authenticator', 'passkey'] as const;
export type FactorKind = (typeof FACTOR_KINDS)[number];

export const SIGN_IN_METHODS = ['password', 'passkey', 'company'] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];

/** For so long after a sign-in, or after giving proof again, a sensitive change asks for none. */
export const PROOF_MINUTES = 10;
export const MAX_FACTOR_NAME_LENGTH = 60;
export const IDLE_LIMITS_IN_MINUTES = [15, 30, 60, 120, 240, 480];

/** Where a company's provider sends the browser back to. */
export const COMPANY_RETURN_PATH = '/login/company';
/** Begins the `state` of an admin's test, so that the page which the provider returns to can tell. */
export const TEST_STATE_PREFIX = 'test.';
