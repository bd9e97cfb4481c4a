import {
  fillPath,
  isApiError,
  noResponseError,
  splitOperationId,
  unwrapEnvelope,
} from '@portal/shared-contracts/api';
import type { ApiClient, CallOptions, OperationId } from '@portal/shared-contracts/api';
import type { Language } from '@portal/shared-contracts/i18n';
import { HTTP_TIMEOUT_MS } from '@portal/shared-contracts/rules';
import axios, { isAxiosError, isCancel } from 'axios';
import type { AxiosRequestConfig } from 'axios';
import { commonHeaders } from './common-headers';
import { takeEarlyRead } from './early-reads';
import { IdempotencyKeys } from './idempotency-keys';

export interface SessionHooks {
  /** The token of this tab's temporary session. The dealer's own session travels as a cookie. */
  temporaryToken: () => string | undefined;
  /** Exchanges the temporary secret, once for all who ask, and says whether that worked. */
  returnFromTemporary: () => Promise<boolean>;
  /** Says whether the user has proved again who they are. */
  askForProof: () => Promise<boolean>;
  expire: () => void;
}

interface ClientSettings {
  language: () => Language;
  isOnLoginPage: () => boolean;
  session: SessionHooks;
  onFailure: (error: unknown) => void;
  /** A call has been answered by an early read, which began this long ago. */
  onEarlyRead?: (ageMs: number) => void;
}

interface AnyInput {
  params?: Record<string, unknown>;
  query?: object;
  body?: unknown;
}

const TEMPORARY_RETURN: OperationId = 'GET /auth/temporary_login_return';
/** Reporting a failure to report would never end. */
const UNREPORTED: OperationId[] = [
  'POST /api/v1/web/error_reports',
  'GET /api/v1/web/meta/error_reporting',
];

export const isUnauthorized = (error: unknown): boolean =>
  isApiError(error) && [401, 405].includes(error.status);

const isTimeout = (error: unknown): boolean =>
  isAxiosError(error)
    ? ['ECONNABORTED', 'ETIMEDOUT'].includes(error.code ?? '')
    : error instanceof DOMException && error.name === 'TimeoutError';

/** Signing in again and reporting the failure both come between a failed write and its retry. */
const needsKey = (id: OperationId): boolean =>
  !id.startsWith('GET ') && !id.startsWith('POST /auth/') && !UNREPORTED.includes(id);

function toRequest(id: OperationId, { params, query, body }: AnyInput): AxiosRequestConfig {
  const { method, path } = splitOperationId(id);
  return {
    method,
    url: fillPath(path, params),
    params: query,
    data: method === 'GET' ? undefined : (body ?? {}),
  };
}

export function createApiClient({
  language,
  isOnLoginPage,
  session,
  onFailure,
  onEarlyRead,
}: ClientSettings): ApiClient {
  const http = axios.create({
    timeout: HTTP_TIMEOUT_MS,
    withCredentials: true,
    // Arrays in bracket form: a[]=1&a[]=2.
    paramsSerializer: { indexes: false },
    validateStatus: null,
  });

  async function send(
    id: OperationId,
    input: AnyInput,
    { signal, timeoutMs, headers, form, credentials = true, document }: CallOptions,
  ): Promise<unknown> {
    const token = credentials ? session.temporaryToken() : undefined;
    const request = toRequest(id, input);
    const isOwnRead = request.method === 'GET' && credentials && !token;
    const early = isOwnRead ? takeEarlyRead(http.getUri(request), language()) : undefined;

    const pending =
      early?.response ??
      http.request<unknown>({
        ...request,
        ...(form && { data: form }),
        // Only fetch can leave out the cookies of the page's own origin.
        ...(!credentials && { adapter: 'fetch', withCredentials: false }),
        signal,
        timeout: timeoutMs,
        headers: {
          ...commonHeaders(language()),
          ...(token && { Authorization: `Bearer ${token}` }),
          ...headers,
        },
      });
    const response = await pending.catch((error: unknown) => {
      throw isCancel(error) ? error : noResponseError(isTimeout(error));
    });
    if (early) onEarlyRead?.(Date.now() - early.startedAt);

    return document && response.status === 200
      ? response.data
      : unwrapEnvelope(response.status, response.data);
  }

  async function call(
    id: OperationId,
    input: AnyInput,
    options: CallOptions = {},
    isRetry = false,
  ): Promise<unknown> {
    const wasTemporary = session.temporaryToken() !== undefined;
    try {
      return await send(id, input, options);
    } catch (error) {
      if (isCancel(error) || UNREPORTED.includes(id)) throw error;
      const needsProof = isApiError(error) && error.extra?.code === 'proof_required';
      if (needsProof && (await session.askForProof())) return call(id, input, options);
      if (!isUnauthorized(error) || isOnLoginPage() || options.credentials === false) {
        onFailure(error);
        throw error;
      }
      if (
        wasTemporary &&
        !isRetry &&
        id !== TEMPORARY_RETURN &&
        (await session.returnFromTemporary())
      )
        return call(id, input, options, true);
      session.expire();
      // With no error: the user is on the way to the sign-in page, and no screen should say more.
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors
      return Promise.reject();
    }
  }

  const keys = new IdempotencyKeys();
  function callWithKey(id: OperationId, input: AnyInput, options?: CallOptions): Promise<unknown> {
    if (!needsKey(id)) return call(id, input, options);
    return keys.use([id, input, [...(options?.form ?? [])]], (key) =>
      call(id, input, { ...options, headers: { 'Idempotency-Key': key, ...options?.headers } }),
    );
  }

  return {
    call: callWithKey as ApiClient['call'],
    url: (id, input) => http.getUri(toRequest(id, input)),
  };
}
