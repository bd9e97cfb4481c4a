import { API_KEY_PREFIX } from '@portal/shared-contracts/api-keys';
import type { KeyAccess } from '@portal/shared-contracts/api-keys';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { bearerToken } from '../tokens';
import type { Actor } from './context';
import { refusal, tooManyRequests } from './refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What an API key needs for this route. Without it, the route is closed to keys. */
    keyAccess?: KeyAccess;
  }
}

const closedToKeys = refusal({
  status: 403,
  code: 'closed_to_keys',
  wording: 'platform:http.closed-to-keys',
});
const readOnlyKey = refusal({
  status: 403,
  code: 'read_only',
  wording: 'platform:http.read-only-key',
});

export function assertKeyMayCall(request: FastifyRequest, { apiKey }: Actor): void {
  if (!apiKey) return;
  const needed = request.routeOptions.config.keyAccess;
  if (!needed) throw closedToKeys();
  if (needed === 'write' && apiKey.access !== 'write') throw readOnlyKey();
}

/** Such a request is counted by `keyRateLimit`, so that a busy key doesn't use up its address's allowance. */
export const isKeyRequest = (request: FastifyRequest): boolean =>
  !!request.routeOptions.config.keyAccess && !!bearerToken(request)?.startsWith(API_KEY_PREFIX);

export type KeyRateLimit = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Counts a request once its caller is known. Keys that don't work share their address's count. */
export function keyRateLimit(app: FastifyInstance, max: number): KeyRateLimit {
  const count = app.createRateLimit({
    max,
    allowList: (request) => !isKeyRequest(request),
    keyGenerator: ({ actor, ip }) => actor?.apiKey?.id ?? ip,
  });
  return async (request, reply) => {
    const usage = await count(request);
    if (usage.isAllowed) return;
    void reply.headers({
      'x-ratelimit-limit': usage.max,
      'x-ratelimit-remaining': usage.remaining,
      'x-ratelimit-reset': usage.ttlInSeconds,
    });
    if (!usage.isExceeded) return;
    void reply.header('retry-after', usage.ttlInSeconds);
    throw tooManyRequests({ seconds: usage.ttlInSeconds });
  };
}
