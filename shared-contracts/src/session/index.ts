import type { Role } from '../access';

export * from './login-errors';
export * from './login-name';
export type { Grant } from './operations';

export interface TokenClaims {
  /** The user's id. */
  sub: string;
  /** The session's id. */
  sid: string;
  /** The whole login name: `dealer;TP1234567;admin`. */
  username: string;
  role: Role;
  exp: number;
}
