export interface EnvelopeError {
  /** 0 on success; otherwise usually the HTTP status. */
  ec: number;
  /** The message for people, in the request's language. */
  em: string;
  /** The detail for developers. */
  dm: string;
}

export interface FieldError {
  /** A dotted path into the input, such as `items.0.quantity`. */
  field: string;
  message: string;
  /** In an `edit_conflict`, what the field holds now. */
  current?: unknown;
}

export interface FailureExtra {
  request_id?: string;
  /** Names the cause for programs, and stays the same in every language. */
  code?: string;
  fields?: FieldError[];
}

export interface Envelope<Result = unknown> {
  err: EnvelopeError;
  ret: Result;
  extra?: FailureExtra;
}

export interface ApiError extends Error {
  name: 'ApiError';
  /** `err.ec`, else the HTTP status, else 0 when nothing answered. */
  status: number;
  err?: EnvelopeError;
  extra?: FailureExtra;
  timedOut?: boolean;
}

export const NO_CONTENT = 'request failed with no content';
export const NO_RESPONSE = 'request failed with no response';

function apiError(message: string, details: Omit<ApiError, keyof Error>): ApiError {
  return Object.assign(new Error(message), { name: 'ApiError' as const }, details);
}

/** Matches by name, because `instanceof` fails across separately built bundles. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && error.name === 'ApiError';
}

function isEnvelope(body: unknown): body is Envelope {
  if (typeof body !== 'object' || body === null || !('err' in body)) return false;
  return typeof body.err === 'object' && body.err !== null;
}

/** Returns the `ret` of a successful reply, and throws an {@link ApiError} for anything else. */
export function unwrapEnvelope(httpStatus: number, body: unknown): unknown {
  if (!isEnvelope(body)) throw apiError(NO_CONTENT, { status: httpStatus });
  const { err, ret, extra } = body;
  if (err.ec === 0 && httpStatus < 400) return ret;
  throw apiError(err.em || err.dm, { status: err.ec || httpStatus, err, extra });
}

export function noResponseError(timedOut: boolean): ApiError {
  return apiError(NO_RESPONSE, { status: 0, timedOut });
}
