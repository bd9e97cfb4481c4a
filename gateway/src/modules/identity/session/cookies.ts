import type { CookieSerializeOptions } from '@fastify/cookie';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config, Context } from '../../../platform';

/** For a step of signing in, which reads and sets cookies. */
export interface SignInContext extends Context {
  request: FastifyRequest;
  reply: FastifyReply;
}

type Replying = Pick<SignInContext, 'config' | 'reply'>;

const options = (config: Config): CookieSerializeOptions => ({
  path: '/',
  httpOnly: true,
  sameSite: 'lax',
  secure: config.PUBLIC_URL.startsWith('https:'),
});

export function setCookie(
  { config, reply }: Replying,
  name: string,
  value: string,
  lastsMs: number,
): void {
  void reply.setCookie(name, value, {
    ...options(config),
    maxAge: Math.floor(lastsMs / SECOND_MS),
  });
}

export function clearCookie({ config, reply }: Replying, name: string): void {
  void reply.clearCookie(name, options(config));
}
