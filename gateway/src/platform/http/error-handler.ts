import type { Envelope } from '@portal/shared-contracts/api';
import { matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasTimedOut, hasWaitedForLock, isDatabaseAway } from '../database/outage';
import { faultOf } from '../database/queries';
import { translate } from '../wording';
import { Refusal, refusal } from './refusal';
import { tooBusy } from './turns';

const tooLarge = refusal({
  status: 413,
  code: 'too_large',
  wording: 'platform:http.too-large',
});
const unstorableValue = refusal({
  status: 400,
  code: 'invalid_input',
  wording: 'platform:http.unstorable-value',
});
const collided = refusal({
  status: 409,
  code: 'conflict',
  wording: 'platform:http.collided',
});
/** It promises no more: a connection that is lost during `commit` leaves the outcome unknown. */
export const unavailable = refusal({
  status: 503,
  code: 'unavailable',
  wording: 'platform:http.unavailable',
});
const timedOut = refusal({ status: 503, code: 'timed_out', wording: 'platform:http.timed-out' });
const internal = refusal({ status: 500, code: 'internal', wording: 'common.error' });

/** Unique violation, foreign key violation and deadlock: all signs of a lost race. */
const COLLISIONS = ['23505', '23503', '40P01'];
/** A data exception, or a value too large for its index. */
const UNSTORABLE = /^(22...|54000)$/;
const RETRY_AFTER_SECONDS = 5;

export const languageOf = (request: FastifyRequest): Language =>
  matchLanguage(request.headers['accept-language']);

export function toRefusal(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (isDatabaseAway(error)) {
    request.log.warn({ err: error }, 'the database is away');
    return unavailable();
  }
  // What holds a lock on a dealer's records is that dealer's own work, such as a long import.
  if (request.actor && hasWaitedForLock(error)) return tooBusy();
  if (hasTimedOut(error)) {
    request.log.warn({ err: error }, 'a statement ran out of time');
    return timedOut();
  }

  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413)
    return tooLarge({ megabytes: Math.round(request.routeOptions.bodyLimit / 2 ** 20) });
  if (statusCode < 500)
    return new Refusal(
      { status: statusCode, code: 'unreadable', wording: 'platform:http.unreadable' },
      { cause: message },
    );

  const { code = '' } = faultOf(error);
  if (UNSTORABLE.test(code) || COLLISIONS.includes(code)) {
    request.log.warn({ err: error }, 'the database refused a request');
    return COLLISIONS.includes(code) ? collided() : unstorableValue();
  }
  request.log.error({ err: error }, 'request failed');
  return internal();
}

/** The one place where a failure becomes a reply. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { kind, values, fields } = toRefusal(error, request);
  const language = languageOf(request);
  const fieldsIn = (inLanguage: Language) =>
    fields.map(({ field, current, ...problem }) => ({
      field,
      message: translate(problem.wording, inLanguage, problem.values),
      current,
    }));
  const sentence = (inLanguage: Language): string => {
    const details = kind.field ? [] : fieldsIn(inLanguage).slice(0, 3);
    return [
      translate(kind.wording, inLanguage, values),
      details.map(({ field, message }) => `${field}: ${message}`).join('; '),
    ]
      .join(' ')
      .trim();
  };

  const envelope: Envelope<null> = {
    err: { ec: kind.ec ?? kind.status, em: sentence(language), dm: sentence('en-US') },
    ret: null,
    extra: { request_id: request.id, code: kind.code, fields: fieldsIn(language) },
  };
  if (kind.status === 503 || kind.code === 'too_busy')
    void reply.header('retry-after', RETRY_AFTER_SECONDS);
  void reply
    .status(kind.status)
    .removeHeader('content-disposition')
    .type('application/json')
    .send(envelope);
}
