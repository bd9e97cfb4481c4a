import { z } from 'zod';
import { done, id, idParams, requiredText, timestamp } from '../schema';
import type { Operation } from '../schema';
import { grant } from '../session/operations';
import { member } from '../team/operations';
import { FACTOR_KINDS, MAX_FACTOR_NAME_LENGTH, SIGN_IN_METHODS } from './rules';

const credential = requiredText(16_384).describe("The browser's PublicKeyCredential, as JSON text");
const webAuthnOptions = z
  .string()
  .describe("The options for the browser's WebAuthn call, as JSON text");
const code = requiredText(64);

const secondFactor = z.object({
  code: code.optional().describe("An authenticator's six digits, or a recovery code"),
  passkey: credential.optional(),
});
const proof = secondFactor.extend({
  password: requiredText(256).optional().describe('Only for a user without a second factor'),
});
export type Proof = z.output<typeof proof>;

const factorSetup = z.object({
  secret: z.string().describe('For an authenticator app, in base32'),
  qr_code: z.string().describe('The same as a picture, in a data URL'),
  passkey_options: webAuthnOptions,
});
export type FactorSetup = z.output<typeof factorSetup>;

const newFactor = z.object({
  secret: z
    .string()
    .regex(/^[A-Z2-7]{32}$/)
    .optional()
    .describe('With `code`, adds an authenticator app'),
  code: code.optional(),
  passkey: credential.optional(),
  name: requiredText(MAX_FACTOR_NAME_LENGTH).optional().describe("By default the browser's name"),
});
export type NewFactor = z.output<typeof newFactor>;

const recoveryCodes = z.object({
  recovery_codes: z.array(z.string()).describe('Shown once. Empty if the earlier ones still hold'),
});

const session = z.object({
  id,
  browser: z.string(),
  address: z.string(),
  method: z.enum(SIGN_IN_METHODS),
  created_at: timestamp,
  last_used_at: timestamp,
  is_current: z.boolean(),
});
export type SignedInSession = z.output<typeof session>;

const settings = z.object({
  requires_second_factor: z.boolean(),
  idle_minutes: z.int().min(5).max(720).nullable().describe('Null for no limit'),
});

const companySignIn = z.object({
  redirect_uri: z.string().describe('To be registered with the provider'),
  provider: z
    .object({
      issuer: z.string(),
      client_id: z.string(),
      tested_at: timestamp.nullable(),
      is_required: z.boolean(),
    })
    .nullable(),
});
export type CompanySignIn = z.output<typeof companySignIn>;

const providerAddress = z.object({ url: z.string().describe('Where to send the browser') });
const providerAnswer = z.object({
  query: requiredText(8192).describe(
    'The query string that the provider sent the browser back with',
  ),
});

const ownChange = { access: 'ownAccount', needsProof: true } as const;
const adminChange = { access: 'admin', needsProof: true } as const;
const resetSignIn = {
  summary: "Remove a user's second factors and their link to a company account, and sign them out",
  params: idParams,
  response: member,
} as const;

export const securityOperations = {
  'POST /auth/second_step': {
    summary: 'Finish a sign-in that was answered with `second_factor_required`',
    access: 'public',
    body: secondFactor,
    response: grant,
  },
  'POST /auth/second_step/setup': {
    summary: 'Prepare a first factor, in a sign-in that was answered with `second_factor_missing`',
    access: 'public',
    response: factorSetup,
  },
  'POST /auth/second_step/factor': {
    summary: 'Add that factor, and finish the sign-in',
    access: 'public',
    body: newFactor,
    response: grant.extend(recoveryCodes.shape),
  },
  'POST /auth/passkey/options': {
    summary: 'Get a challenge for a passkey to sign',
    access: 'public',
    response: z.object({ options: webAuthnOptions }),
  },
  'POST /auth/passkey': {
    summary: 'Sign in with a passkey alone',
    access: 'public',
    body: z.object({ passkey: credential }),
    response: grant,
  },
  'POST /auth/company': {
    summary: "Begin a sign-in through the dealer's own provider",
    access: 'public',
    body: z.object({ tpp: requiredText(32) }),
    response: providerAddress,
  },
  'POST /auth/company/return': {
    summary: "Finish a sign-in with the provider's answer",
    access: 'public',
    body: providerAnswer,
    response: grant,
  },
  'POST /auth/proof': {
    summary: 'Prove again who is at the keyboard, after a refusal with `proof_required`',
    access: 'ownAccount',
    body: proof,
    response: done,
  },

  'GET /cf/v1/dealer-management/second_factors': {
    summary: "List the caller's second factors",
    access: 'ownAccount',
    response: z.object({
      results: z.array(
        z.object({
          id,
          kind: z.enum(FACTOR_KINDS),
          name: z.string(),
          created_at: timestamp,
          last_used_at: timestamp.nullable(),
        }),
      ),
      recovery_codes_left: z.int(),
      is_required: z.boolean(),
    }),
  },
  'POST /cf/v1/dealer-management/second_factors/setup': {
    ...ownChange,
    summary: 'Prepare a new second factor',
    response: factorSetup,
  },
  'POST /cf/v1/dealer-management/second_factors': {
    ...ownChange,
    summary:
      'Add a second factor. The first ends the other sessions, and comes with recovery codes',
    body: newFactor,
    response: recoveryCodes,
  },
  'DELETE /cf/v1/dealer-management/second_factors/{id}': {
    ...ownChange,
    summary: 'Remove a second factor',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/recovery_codes': {
    ...ownChange,
    summary: "Replace the caller's recovery codes",
    response: recoveryCodes,
  },

  'GET /cf/v1/dealer-management/sessions': {
    summary: "List the caller's sessions or, for an admin, a colleague's",
    access: 'ownAccount',
    query: z.object({ userId: id.optional() }),
    response: z.object({ results: z.array(session) }),
  },
  'DELETE /cf/v1/dealer-management/sessions/{id}': {
    summary: 'End one of those sessions',
    access: 'ownAccount',
    params: idParams,
    response: done,
  },

  'GET /cf/v1/dealer-management/security_settings': {
    summary: "Read the dealer's rules for signing in",
    access: 'admin',
    response: settings,
  },
  'PATCH /cf/v1/dealer-management/security_settings': {
    ...adminChange,
    summary: 'Change those rules. Requiring a second factor signs out whoever has none',
    body: settings.partial().strict(),
    response: settings,
  },
  'POST /cf/v1/dealer-management/technicians/{id}/reset_sign_in': {
    ...adminChange,
    ...resetSignIn,
  },
  'POST /platform/v1/users/{id}/reset_sign_in': {
    ...resetSignIn,
    access: 'operator',
    command: 'reset-sign-in',
  },

  'GET /cf/v1/dealer-management/company_sign_in': {
    summary: "Read the dealer's OpenID Connect provider",
    access: 'admin',
    response: companySignIn,
  },
  'PUT /cf/v1/dealer-management/company_sign_in': {
    ...adminChange,
    summary: 'Set the provider. It is off, and no longer required, until it has been tested',
    body: z.object({
      issuer: requiredText(500),
      client_id: requiredText(500),
      client_secret: requiredText(1000),
    }),
    response: companySignIn,
  },
  'DELETE /cf/v1/dealer-management/company_sign_in': {
    ...adminChange,
    summary: 'Remove the provider, and every link to its accounts',
    response: companySignIn,
  },
  'POST /cf/v1/dealer-management/company_sign_in/test': {
    ...adminChange,
    summary: 'Begin a test of the provider',
    response: providerAddress,
  },
  'POST /cf/v1/dealer-management/company_sign_in/test_result': {
    summary: "Finish the test with the provider's answer, which links the admin's own account",
    access: 'admin',
    body: providerAnswer,
    response: companySignIn,
  },
  'PUT /cf/v1/dealer-management/company_sign_in/required': {
    ...adminChange,
    summary: 'Require company sign-in, which signs out whoever came in another way, or stop that',
    body: z.object({ enabled: z.boolean() }),
    response: companySignIn,
  },
  'DELETE /platform/v1/dealers/{tpp}/company_sign_in/required': {
    summary: "Let a dealer's users sign in with their passwords again",
    access: 'operator',
    command: 'allow-passwords',
    params: z.object({ tpp: requiredText(32) }),
    response: done,
  },

  'POST /platform/v1/secrets/rotation': {
    summary: 'Encrypt every stored secret and waiting mail again, under ENCRYPTION_KEY',
    access: 'operator',
    command: 'rotate-secrets',
    response: z.object({
      rotated: z.int(),
      unreadable: z.int().describe('Encrypted under a key that no setting gives'),
    }),
  },
} as const satisfies Record<string, Operation>;
