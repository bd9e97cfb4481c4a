import { z } from 'zod';
import { done, newPassword, requiredText, text } from '../schema';
import type { Operation } from '../schema';

export const grant = z.object({
  token: z.string().describe('A JWT, also set as an httpOnly cookie'),
  expire: z.int().describe('Epoch seconds'),
});
export type Grant = z.output<typeof grant>;

export const sessionOperations = {
  'POST /auth/': {
    summary:
      'Sign in. A 403 with `second_factor_required` or `second_factor_missing` needs a second step',
    access: 'public',
    body: z.object({
      username: requiredText(320).describe('`dealer;TP1234567;admin`, or the bare name with `tpp`'),
      password: requiredText(256),
      tpp: text(32).optional(),
    }),
    response: grant,
  },
  'POST /auth/admin': {
    summary: 'Sign in as platform staff, to see one dealer read-only for an hour',
    access: 'public',
    body: z.object({
      organization: requiredText(254).toLowerCase().describe("The staff member's own"),
      tpp: requiredText(32).describe("The dealer's"),
      username: requiredText(254).toLowerCase(),
      password: requiredText(256),
    }),
    response: grant,
  },
  'POST /api/v1/user/auth/change_password': {
    summary: "Change the user's password, which ends their other sessions",
    access: 'ownAccount',
    body: z.object({ old_password: requiredText(256), new_password: newPassword }),
    response: done,
  },
  'POST /auth/logout': {
    summary: 'Sign out',
    access: 'signedIn',
    response: done,
  },
  'GET /auth/temporary_login_return': {
    summary: "Exchange a temporary session's single-use secret for the dealer's own session",
    access: 'public',
    query: z.object({ token: requiredText(128) }),
    response: grant,
  },
} as const satisfies Record<string, Operation>;
