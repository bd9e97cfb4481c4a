import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';

const ACCESS_DENIED = '<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>';

export interface S3WithoutListing {
  url: string;
  /** While false, every read is denied, as it is without the GetObject permission. */
  allowsReading: boolean;
  stop: () => void;
}

/** In front of an S3 server, it answers as Amazon does without the ListBucket permission: 403 for a missing key. */
export async function startS3WithoutListing(port: number): Promise<S3WithoutListing> {
  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const passed = forward({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
      const status = answer.statusCode ?? 502;
      if (method === 'GET' && (status === 404 || !proxy.allowsReading)) {
        answer.resume();
        response.writeHead(403, { 'content-type': 'application/xml' }).end(ACCESS_DENIED);
      } else answer.pipe(response.writeHead(status, answer.headers));
    });
    request.pipe(passed);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy: S3WithoutListing = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    allowsReading: true,
    stop: () => void server.close(),
  };
  return proxy;
}
