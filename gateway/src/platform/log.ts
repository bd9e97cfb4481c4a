import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { pino, stdSerializers } from 'pino';
import type { DestinationStream } from 'pino';
import type { Config } from './config';

/** A failed query's own message lists its parameters, which may be secrets; its cause doesn't. */
function withoutQueryParameters(error: Error): Error {
  return 'params' in error && error.cause instanceof Error
    ? new Error(`Query failed: ${error.cause.message}`)
    : error;
}

export function createLog(
  level: Config['LOG_LEVEL'],
  destination?: DestinationStream,
): FastifyBaseLogger {
  const serializers = {
    // Query strings carry tokens and search words.
    req: ({ method, url, ip }: FastifyRequest) => ({ method, path: url.split('?')[0], ip }),
    err: (error: Error) => stdSerializers.err(withoutQueryParameters(error)),
    // pino and Fastify both fall back on the error's message.
    msg: (text: unknown) => String(text).replace(/\sparams: .*/s, ''),
  };
  return pino({ level, serializers }, destination);
}
