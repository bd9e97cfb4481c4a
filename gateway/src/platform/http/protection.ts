import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { isKeyRequest } from './api-key-access';
import { refusal, tooManyRequests } from './refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Other sites may post to it. Such a route must not act on the caller's cookie. */
    anyOrigin?: boolean;
  }
}

const foreignOrigin = refusal({
  status: 403,
  code: 'foreign_origin',
  wording: 'platform:http.foreign-origin',
});

/** Browsers always name the origin of a write; programs name none and carry no ambient cookie. */
function isFromThePortal({ headers: { origin }, host }: FastifyRequest, config: Config): boolean {
  return origin === undefined || origin === config.PUBLIC_URL || URL.parse(origin)?.host === host;
}

export async function protect(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        styleSrc: ["'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        formAction: ["'self'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // Under `no-referrer`, a form on one of our own pages would be posted with `Origin: null`.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: config.PUBLIC_URL.startsWith('https:'),
  });

  await app.register(rateLimit, {
    max: config.RATE_LIMIT,
    timeWindow: MINUTE_MS,
    allowList: isKeyRequest,
    errorResponseBuilder: (_, { ttl }) => tooManyRequests({ seconds: Math.ceil(ttl / 1000) }),
  });

  app.addHook('onRequest', (request, reply, done) => {
    void reply.header('x-request-id', request.id).header('cache-control', 'no-store');
    const onlyReads = ['GET', 'HEAD'].includes(request.method) && !request.headers.upgrade;
    const { anyOrigin } = request.routeOptions.config;
    done(onlyReads || anyOrigin || isFromThePortal(request, config) ? undefined : foreignOrigin());
  });
}
