import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';

export const bearerToken = (request: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are long and random, so a fast hash is enough to make a stolen table useless. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex');

export function tokensMatch(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));
}

/** A UUID that is always the same for one name. */
export function stableId(name: string): string {
  const hex = hashToken(name);
  return [
    hex.slice(0, 8),
    hex.slice(8, 12),
    `4${hex.slice(13, 16)}`,
    `8${hex.slice(17, 20)}`,
    hex.slice(20, 32),
  ].join('-');
}
