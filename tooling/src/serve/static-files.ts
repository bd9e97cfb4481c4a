import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { INDEX_PAGE, pagesFor } from '../releases/page-names';
import { SERVICE_WORKER } from '../releases/pages';
import { IMMUTABLE } from './headers';

export type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  pathname: string,
) => void | Promise<void>;

const VERSIONED = /^\/(host|remotes)\//;
const LOOKS_LIKE_A_FILE = /\.(js|css|map|json|ico|png|svg|txt)$/;

export function sendText(
  response: ServerResponse,
  status: number,
  type: string,
  content: string,
): void {
  const isGzipped = /\bgzip\b/.test(response.req.headers['accept-encoding'] ?? '');
  response.writeHead(status, {
    'Content-Type': `${type}; charset=utf-8`,
    'Cache-Control': 'no-store',
    Vary: 'Accept-Encoding',
    ...(isGzipped && { 'Content-Encoding': 'gzip' }),
  });
  response.end(isGzipped ? gzipSync(content) : content);
}

/** Serves the releases folder by the same rules as tooling/deploy/nginx.conf.template. */
export function staticFiles(releasesDir: string): Handler {
  // `dev` looks at the disk for each request, which is how a release is served the moment it lands.
  const versioned = sirv(releasesDir, {
    dev: true,
    brotli: true,
    gzip: true,
    extensions: [],
    setHeaders(response, file) {
      response.setHeader('Cache-Control', IMMUTABLE);
      // These run under their page's policy, and a first load would get 20 copies of it.
      if (/\.(js|css)$/.test(file)) response.removeHeader('Content-Security-Policy');
    },
  });
  const fileOf = (name: string): string => path.join(releasesDir, 'current', name);
  const current = (name: string): Promise<string> => readFile(fileOf(name), 'utf8');

  return async (request, response, pathname) => {
    // Never index.html: a missing script has to fail as a script.
    const notFound = (): void => sendText(response, 404, 'text/plain', 'Not found');
    if (pathname === '/remotes.json')
      return sendText(response, 200, 'application/json', await current('remotes.json'));
    if (pathname === `/${SERVICE_WORKER}`)
      return current(SERVICE_WORKER).then(
        (script) => sendText(response, 200, 'text/javascript', script),
        notFound,
      );
    if (VERSIONED.test(pathname))
      return versioned(Object.assign(request, { url: pathname }), response, notFound);
    if (LOOKS_LIKE_A_FILE.test(pathname)) return notFound();

    const page = pagesFor(pathname, request.headers).find((file) => existsSync(fileOf(file)));
    sendText(response, 200, 'text/html', await current(page ?? INDEX_PAGE));
  };
}
