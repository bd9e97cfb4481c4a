import type { Envelope } from '@portal/shared-contracts/api';
import { matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseAway } from '../database/outage';
import { faultOf } from '../database/queries';
import { say, words } from '../wording';
import { Refusal, refusal } from './refusal';

const tooLarge = refusal({
  status: 413,
  code: 'too_large',
  wording: words(
    'The request is larger than the limit of {{megabytes}} MB.',
    '请求超过了 {{megabytes}} MB 的上限。',
  ),
});
const unstorableValue = refusal({
  status: 400,
  code: 'invalid_input',
  wording: words("A value is out of range or can't be stored.", '某个值超出范围或无法保存。'),
});
const collided = refusal({
  status: 409,
  code: 'conflict',
  wording: words(
    'Someone changed this at the same moment. Please try again.',
    '其他人同时修改了此内容，请重试。',
  ),
});
/** It promises no more: a connection that is lost during `commit` leaves the outcome unknown. */
export const unavailable = refusal({
  status: 503,
  code: 'unavailable',
  wording: words(
    "The service can't reach its database just now. Please try again in a moment.",
    '服务暂时无法连接数据库，请稍后重试。',
  ),
});
const internal = refusal({ status: 500, code: 'internal', wording: 'common.error' });
const unreadable = words("The request can't be read: {{cause}}", '无法读取请求：{{cause}}');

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

  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413)
    return tooLarge({ megabytes: Math.round(request.routeOptions.bodyLimit / 2 ** 20) });
  if (statusCode < 500)
    return new Refusal(
      { status: statusCode, code: 'unreadable', wording: unreadable },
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
    fields.map(({ field, ...problem }) => ({
      field,
      message: say(problem.wording, inLanguage, problem.values),
    }));
  const sentence = (inLanguage: Language): string => {
    const details = kind.field ? [] : fieldsIn(inLanguage).slice(0, 3);
    return [
      say(kind.wording, inLanguage, values),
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
  if (kind.status === 503) void reply.header('retry-after', RETRY_AFTER_SECONDS);
  void reply
    .status(kind.status)
    .removeHeader('content-disposition')
    .type('application/json')
    .send(envelope);
}
