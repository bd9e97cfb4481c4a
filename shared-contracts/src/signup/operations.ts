import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../rules';
import {
  knownEmail,
  language,
  newPassword,
  personName,
  requiredLine,
  requiredText,
  saying,
  text,
  timeZone,
} from '../schema';
import type { Operation } from '../schema';

const masterKey = requiredText(128);

export const signupOperations = {
  'GET /api/v1/web/meta/sales_contact': {
    summary: 'Learn how a future partner reaches the sales team',
    access: 'public',
    response: z.object({ email: z.string(), phone: z.string().nullable() }),
  },
  'GET /cf/v1/external/master_key_validation': {
    summary: "Check a master license key, which doesn't use it up",
    access: 'public',
    query: z.object({ master_key_token: z.string() }),
    response: z.object({
      valid: z.boolean(),
      signup_url: z
        .string()
        .nullable()
        .describe("Null when dealers apply on the portal's own form"),
    }),
  },
  'GET /api/v1/dealer/dealer/invitation': {
    summary: 'Check the invitation whose token is the bearer header',
    access: 'public',
    response: z.object({ state: z.enum(['valid', 'expired', 'used', 'unknown']) }),
  },
  'POST /api/v1/dealer/dealer/register': {
    summary: 'Accept the invitation whose token is the bearer header, or apply with a master key',
    access: 'public',
    body: z.object({
      user: z.object({
        username: text(254).describe("An applicant's email. An invitation ignores it"),
        password: newPassword,
      }),
      tpp_number: text(32).optional().describe("Ignored: the token names an invitation's dealer"),
      application: z
        .object({
          master_key: masterKey,
          business_name: requiredLine(MAX_NAME_LENGTH),
          first_name: personName,
          last_name: personName,
          lang: language,
          timezone: timeZone,
          referral: text(MAX_NAME_LENGTH).optional(),
          consent: z.literal(true, saying('register.terms-required')),
        })
        .optional(),
    }),
    response: z.object({
      username: z.string(),
      tpp_number: z.string().nullable().describe('Null until an applicant activates'),
    }),
  },
  'POST /api/v1/dealer/dealer/resend_activation': {
    summary: 'Mail a fresh activation link or invitation. The answer is the same for any address',
    access: 'public',
    body: z.object({ email: knownEmail }),
    response: z.object({
      limit_reached: z.boolean().describe('Nothing was sent: the address was given too often'),
    }),
  },
} as const satisfies Record<string, Operation>;
