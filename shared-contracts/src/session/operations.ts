import { z } from 'zod';
import { done, requiredText, text } from '../schema';
import type { Operation } from '../schema';

export const grant = z.object({
  token: z.string().describe('A JWT, also set as an httpOnly cookie'),
  expire: z.int().describe('Epoch seconds'),
});
export type Grant = z.output<typeof grant>;

export const sessionOperations = {
  'POST /auth/': {
    summary: 'Sign in',
    access: 'public',
    body: z.object({
      username: requiredText(320).describe('`dealer;TP1234567;admin`, or the bare name with `tpp`'),
      password: requiredText(256),
      tpp: text(32).optional(),
    }),
    response: grant,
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
