import { createHmac } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { tokensMatch } from '../tokens';
import { findUntrustedProxy, isForwarded, isPrivate } from './proxies';
import type { Proxy } from './proxies';

const PROBE_HEADER = 'x-portal-probe';
const PATIENCE_MS = 8 * SECOND_MS;

/** How a probe looked to the gateway that it reached. */
export interface Arrival {
  address: string;
  isForwarded: boolean;
  asksForWebsocket: boolean;
  untrustedProxy?: Proxy;
}

/** It opens nothing else, so it may go to a PUBLIC_URL that turns out to be someone else's. */
const probeToken = ({ SESSION_SECRET }: Config): string =>
  createHmac('sha256', SESSION_SECRET).update('doctor probe').digest('base64url');

const arrivalOf = (request: FastifyRequest): Arrival => ({
  address: request.ip,
  isForwarded: isForwarded(request),
  asksForWebsocket: request.headers.upgrade === 'websocket',
  untrustedProxy: findUntrustedProxy(request),
});

/** Answers the doctor's probes, and logs the first request through a proxy that isn't trusted. */
export function watchProxies(app: FastifyInstance, config: Config): void {
  const token = probeToken(config);
  let hasWarned = false;

  app.addHook('onRequest', (request, reply, done) => {
    const given = request.headers[PROBE_HEADER];
    if (typeof given === 'string' && tokensMatch(given, token)) {
      void reply.header(PROBE_HEADER, JSON.stringify(arrivalOf(request))).send();
      return;
    }
    const proxy = hasWarned ? undefined : findUntrustedProxy(request);
    // From a public address, the header is more likely a client's own.
    if (proxy && isPrivate(proxy.address)) {
      hasWarned = true;
      request.log.warn(
        `${proxy.setting} lacks the proxy at ${proxy.address}, so its clients share one rate limit and one sign-in lock. Run: npm run admin -- doctor`,
      );
    }
    done();
  });
}

/** Calls PUBLIC_URL. `arrival` is missing if no gateway of this installation answered. */
export function sendProbe(
  config: Config,
  path: string,
  headers: Record<string, string> = {},
): Promise<{ status?: number; arrival?: Arrival }> {
  const { get } = config.PUBLIC_URL.startsWith('https:') ? https : http;
  const options = {
    agent: false,
    headers: { ...headers, [PROBE_HEADER]: probeToken(config) },
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  return new Promise<http.IncomingMessage>((resolve, reject) => {
    get(config.PUBLIC_URL + path, options, resolve)
      .on('upgrade', resolve)
      .on('error', reject);
  }).then((response) => {
    response.destroy();
    const answer = response.headers[PROBE_HEADER];
    const arrival = typeof answer === 'string' ? (JSON.parse(answer) as Arrival) : undefined;
    return { status: response.statusCode, arrival };
  });
}
