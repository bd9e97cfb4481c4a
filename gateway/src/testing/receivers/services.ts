import { createPublicKey, randomBytes } from 'node:crypto';
import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { jwtVerify } from 'jose';
import { z } from 'zod';
import type { Answer, Received, Service } from './receiver';

// Stand-ins for the services behind the channels. Each enforces what its documentation states.

type Clock = () => Date;

function rateLimit(clock: Clock, max: number, windowMs: number): () => boolean {
  let recent: number[] = [];
  return function isExceeded() {
    const now = clock().getTime();
    recent = recent.filter((time) => time > now - windowMs);
    if (recent.length >= max) return true;
    recent.push(now);
    return false;
  };
}

function read<Value>(schema: z.ZodType<Value>, { headers, body }: Received): Value | undefined {
  if (headers['content-type'] !== 'application/json') return undefined;
  return schema.safeParse(JSON.parse(body.toString())).data;
}

const json = (status: number, body: object): Answer => ({ status, body: JSON.stringify(body) });

const slackText = (max: number, types: string[]) =>
  z.object({ type: z.enum(types), text: z.string().min(1).max(max) });
const slackMessage = z.object({
  text: z.string().min(1),
  blocks: z
    .array(
      z.union([
        z.object({ type: z.literal('header'), text: slackText(150, ['plain_text']) }),
        z.object({ type: z.literal('section'), text: slackText(3000, ['plain_text', 'mrkdwn']) }),
      ]),
    )
    .max(50),
});

/** An incoming webhook: one message a second, and plain-text errors. */
export function slack(clock: Clock): Service {
  const isTooFast = rateLimit(clock, 1, SECOND_MS);
  return (request) => {
    if (request.path.endsWith('/archived')) return { status: 410, body: 'channel_is_archived' };
    if (!request.path.startsWith('/services/')) return { status: 404, body: 'no_service' };
    if (isTooFast()) return { status: 429, body: 'rate_limited', headers: { 'retry-after': '1' } };
    if (!read(slackMessage, request)) return { status: 400, body: 'invalid_blocks' };
    return { status: 200, body: 'ok' };
  };
}

const teamsMessage = z.object({
  type: z.literal('message'),
  attachments: z.tuple([
    z.object({
      contentType: z.literal('application/vnd.microsoft.card.adaptive'),
      content: z.object({
        type: z.literal('AdaptiveCard'),
        version: z.string().regex(/^1\.[0-5]$/),
        body: z.array(z.object({ type: z.string() })).min(1),
      }),
    }),
  ]),
});

/** A workflow: Adaptive Cards of at most 28 KB, four a second. It refuses where Teams would fail later. */
export function teams(clock: Clock): Service {
  const isTooFast = rateLimit(clock, 4, SECOND_MS);
  const refuse = (status: number, code: string) => json(status, { error: { code } });
  return (request) => {
    if (!request.path.includes('sig=')) return refuse(401, 'DirectApiAuthorizationRequired');
    if (isTooFast()) return refuse(429, 'WorkflowRequestsThrottled');
    if (Buffer.byteLength(request.body.toString(), 'utf16le') > 28_000)
      return refuse(413, 'RequestEntityTooLarge');
    return read(teamsMessage, request) ? { status: 202 } : refuse(400, 'InvalidRequestContent');
  };
}

const eventKeys = { routing_key: z.string().length(32), dedup_key: z.string().min(1).max(255) };
const pagerDutyEvent = z.union([
  z.object({ ...eventKeys, event_action: z.enum(['acknowledge', 'resolve']) }),
  z.object({
    ...eventKeys,
    event_action: z.literal('trigger'),
    payload: z.object({
      summary: z.string().min(1).max(1024),
      source: z.string().min(1),
      severity: z.enum(['critical', 'error', 'warning', 'info']),
    }),
  }),
]);

/** The Events API v2. `alerts` gets each alert's state, by its key. */
export function pagerDuty(clock: Clock, alerts: Map<string, string>): Service {
  const isTooFast = rateLimit(clock, 120, MINUTE_MS);
  return (request) => {
    if (isTooFast()) return json(429, { status: 'throttle event' });
    const event = request.body.length <= 512 * 1024 && read(pagerDutyEvent, request);
    if (!event) return json(400, { status: 'invalid event', message: 'Event object is invalid' });

    const { dedup_key: key, event_action: action } = event;
    const isOpen = alerts.has(key) && alerts.get(key) !== 'resolved';
    // Only a trigger opens an alert. Anything else for no open alert is accepted, and dropped.
    if (action === 'trigger' && !isOpen) alerts.set(key, 'triggered');
    if (action !== 'trigger' && isOpen) alerts.set(key, `${action}d`);
    return json(202, { status: 'success', dedup_key: key });
  };
}

export const TWILIO_ACCOUNT = {
  TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
  TWILIO_AUTH_TOKEN: 'stand-in',
  TWILIO_FROM: '+14155550100',
};

/** The Messages API. `unsubscribed` holds the numbers that have replied STOP. */
export function twilio(unsubscribed: Set<string>): Service {
  const { TWILIO_ACCOUNT_SID: sid, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from } = TWILIO_ACCOUNT;
  const refuse = (status: number, code: number, message: string) =>
    json(status, { status, code, message });
  return ({ path, headers, body }) => {
    const { To = '', From, Body = '' } = Object.fromEntries(new URLSearchParams(body.toString()));
    if (headers.authorization !== `Basic ${btoa(`${sid}:${token}`)}`)
      return refuse(401, 20_003, 'Authenticate');
    if (path !== `/2010-04-01/Accounts/${sid}/Messages.json`)
      return refuse(404, 20_404, 'Not found');
    if (!/^\+[1-9]\d{7,14}$/.test(To)) return refuse(400, 21_211, 'Invalid To number');
    if (From !== from) return refuse(400, 21_606, 'Invalid From number');
    if (!Body) return refuse(400, 21_602, 'A body is required');
    if (Body.length > 1600) return refuse(400, 21_617, 'The body exceeds 1600 characters');
    if (unsubscribed.has(To)) return refuse(400, 21_610, 'Unsubscribed recipient');
    return json(201, { sid: `SM${randomBytes(16).toString('hex')}`, status: 'queued' });
  };
}

async function isSignedFor({ headers }: Received, publicKey: string): Promise<boolean> {
  const [, token = '', key] = /^vapid t=(\S+), k=(\S+)$/.exec(headers.authorization ?? '') ?? [];
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
  const verifier = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const claims = { audience: `http://${headers.host}`, requiredClaims: ['sub', 'exp'] };
  return jwtVerify(token, verifier, claims).then(
    () => key === publicKey,
    () => false,
  );
}

/** A push service, by RFC 8030 and RFC 8292, whose subscriptions were made for this key. */
export const pushService =
  (publicKey: string): Service =>
  async (request) => {
    const { path, headers, body } = request;
    if (path.endsWith('/expired')) return { status: 404 };
    if (!(await isSignedFor(request, publicKey))) return { status: 403 };
    if (body.length > 4096) return { status: 413 };
    const isWellFormed =
      /^\d+$/.test(String(headers.ttl)) &&
      /^[\w-]{0,32}$/.test(String(headers.topic ?? '')) &&
      headers['content-encoding'] === 'aes128gcm';
    return { status: isWellFormed ? 201 : 400 };
  };
