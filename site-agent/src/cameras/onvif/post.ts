import { once } from 'node:events';
import http from 'node:http';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { CameraFailure, onDeadline } from '../access';
import type { Access } from '../access';

const MAX_REPLY_BYTES = 4_000_000;

export interface HttpReply {
  status: number;
  challenges: string[];
  date?: string;
  text: string;
}

const OPTIONS: https.RequestOptions = {
  method: 'POST',
  agent: false,
  // Cameras sign their own certificates, and old ones have old TLS and sloppy HTTP.
  rejectUnauthorized: false,
  minVersion: 'TLSv1',
  ciphers: 'DEFAULT@SECLEVEL=0',
  insecureHTTPParser: true,
};

/** One request on a connection of its own. It follows no redirect. */
export async function post(
  url: URL,
  headers: OutgoingHttpHeaders,
  body: string,
  access: Access,
): Promise<HttpReply> {
  access.signal.throwIfAborted();
  const request = (url.protocol === 'https:' ? https : http).request(url, { ...OPTIONS, headers });
  const cancelDeadline = onDeadline(access, () =>
    request.destroy(new CameraFailure('unreachable')),
  );
  // An error after the reply has begun also ends the reading below.
  request.on('error', () => undefined).end(body);
  try {
    const [reply] = (await once(request, 'response')) as [IncomingMessage];
    let text = '';
    for await (const chunk of reply.setEncoding('utf8')) {
      text += chunk as string;
      if (text.length > MAX_REPLY_BYTES) throw new CameraFailure('not_a_camera');
    }
    const challenges = reply.headersDistinct['www-authenticate'] ?? [];
    return { status: reply.statusCode ?? 0, challenges, date: reply.headers.date, text };
  } catch (error) {
    if (error instanceof CameraFailure) throw error;
    const isOtherProtocol = /^(HPE_|EPROTO$)/.test((error as NodeJS.ErrnoException).code ?? '');
    throw new CameraFailure(isOtherProtocol ? 'not_a_camera' : 'unreachable');
  } finally {
    cancelDeadline();
    request.destroy();
  }
}
