import { once } from 'node:events';
import { createServer, ServerResponse } from 'node:http';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { isGatewayPath } from '@portal/shared-contracts/api';
import { canonicalPath } from '@portal/shared-contracts/routes';
import compression from 'compression';
import { createProxyServer } from 'http-proxy-3';
import { CommandError } from '../command-error';
import { setting } from '../project';
import { securityHeaders } from './headers';
import { sendText } from './static-files';
import type { Handler } from './static-files';

export interface Site {
  gatewayUrl: string;
  files: Handler;
  /** Another server that answers for a path, such as webpack-dev-server. */
  upstreamFor?: (pathname: string) => string | undefined;
}

export interface WebServer {
  url: string;
  /** Until this is called, every request is answered with 503. */
  serve: (site: Site) => void;
}

const STARTING =
  '<!doctype html><meta http-equiv="refresh" content="2"><title>Kestrel Partners</title><p>The portal is starting. 门户正在启动。</p>';

/** The gateway's replies, as nginx does. The typings ask for Express, which it doesn't need. */
const compress = compression({
  filter: (_, response) =>
    /^(application\/json|text\/csv)/.test(String(response.getHeader('content-type'))),
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const pathnameOf = (request: IncomingMessage): string =>
  URL.parse(`http://portal${request.url}`)?.pathname ?? '/';

/** The origins that single sign-on may post to. Without a gateway there is no sign-on either. */
async function partnerSites(gatewayUrl: string): Promise<string | undefined> {
  const reply = await fetch(new URL('/auth/saml/sites', gatewayUrl), {
    method: 'HEAD',
    signal: AbortSignal.timeout(5000),
  }).catch(() => undefined);
  return reply?.headers.get('x-form-action') ?? undefined;
}

function explainListenError(
  { code, message }: NodeJS.ErrnoException,
  host: string,
  port: number,
): CommandError {
  if (code === 'EADDRINUSE')
    return new CommandError(
      `Port ${port} is in use. Stop what is using it, or choose another: PORT=${port + 1} npm start`,
    );
  return new CommandError(`Can't listen on HOST=${host} and PORT=${port}: ${message}`);
}

/** The portal's one address: it serves the static files, and passes the API on to the gateway. */
export async function listen(): Promise<WebServer> {
  const host = setting('HOST') ?? '127.0.0.1';
  const port = Number(setting('PORT') ?? 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new CommandError(`PORT must be a number up to 65535, not "${setting('PORT')}".`);
  const connectTo = URL.parse(setting('SENTRY_DSN') ?? '')?.origin;
  let site: Site | undefined;

  const proxy = createProxyServer({ xfwd: true });
  proxy.on('error', (_, __, target) => {
    if (target instanceof ServerResponse && !target.headersSent)
      sendText(target, 502, 'text/plain', "The gateway doesn't answer");
    else target.destroy();
  });

  function upstreamOf(request: IncomingMessage): string | undefined {
    // What this server itself was sent, so that the gateway can tell when TRUST_PROXY is wrong.
    request.headers['x-peer-address'] = request.socket.remoteAddress ?? '';
    request.headers['x-peer-forwarded-for'] = request.headers['x-forwarded-for'] ?? '';
    // Anyone can write this header, so it counts only when a proxy in front is trusted.
    if (!setting('TRUST_PROXY')) delete request.headers['x-forwarded-for'];
    const pathname = pathnameOf(request);
    return isGatewayPath(pathname) ? site?.gatewayUrl : site?.upstreamFor?.(pathname);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!site) return sendText(response, 503, 'text/html', STARTING);
    const isSignOn = canonicalPath(pathnameOf(request)) === '/login/sso';
    if (isSignOn && request.method === 'POST')
      request.url = request.url?.replace(/^[^?]*/, '/pages/sso');
    const target = upstreamOf(request);
    if (target)
      return compress(request, response, () => void proxy.web(request, response, { target }));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return sendText(response, 404, 'text/plain', 'Not found');

    const postTo = isSignOn ? await partnerSites(site.gatewayUrl) : undefined;
    for (const [name, value] of Object.entries(securityHeaders({ connectTo, postTo })))
      response.setHeader(name, value);
    await site.files(request, response, pathnameOf(request));
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      console.error(error);
      response.destroy();
    });
  });
  server.on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy());
    const target = upstreamOf(request);
    if (target) proxy.ws(request, socket, head, { target });
    else socket.destroy();
  });

  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw explainListenError(error, host, port);
  });
  const isLocal = ['127.0.0.1', '0.0.0.0', '::'].includes(host);
  return {
    url: `http://${isLocal ? 'localhost' : host}:${(server.address() as AddressInfo).port}`,
    serve: (ready) => (site = ready),
  };
}
