import { AGENT_PATH } from '@portal/shared-contracts/agent';
import {
  fillPath,
  isApiError,
  splitOperationId,
  unwrapEnvelope,
} from '@portal/shared-contracts/api';
import type { ApiError, InputOf, OperationId, ResultOf } from '@portal/shared-contracts/api';
import { HTTP_TIMEOUT_MS } from '@portal/shared-contracts/rules';
import { AgentError, LANGUAGE } from './messages';

type DeviceOperation = Extract<OperationId, `${string} /device/v1/${string}`>;

const CERTIFICATE_FAULT = /CERT|ISSUER|SIGNATURE/;

/** The gateway understood the request and said no, so repeating it won't help. */
export const isRefusal = (error: unknown): error is ApiError =>
  isApiError(error) && error.status < 500 && ![401, 429].includes(error.status);

function explain(portal: string, error: Error): AgentError {
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  const cause = typeof code === 'string' ? code : message;
  if (CERTIFICATE_FAULT.test(cause))
    return new AgentError('untrustedCertificate', { portal, cause });
  const isUnknownHost = cause === 'ENOTFOUND' || cause === 'EAI_AGAIN';
  return new AgentError(isUnknownHost ? 'unknownHost' : 'noAnswer', { portal, cause });
}

/** The gateway's device API. */
export class Portal {
  constructor(
    readonly url: string,
    private readonly token?: string,
  ) {}

  async call<Id extends DeviceOperation>(id: Id, input: InputOf<Id>): Promise<ResultOf<Id>> {
    const { method, path } = splitOperationId(id);
    const { params, body } = input as { params?: Record<string, string>; body?: object };
    const { status, content } = await this.fetch(fillPath(path, params), {
      method,
      body: JSON.stringify(body),
      headers: {
        'accept-language': LANGUAGE,
        ...(body && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
    });
    try {
      return unwrapEnvelope(status, JSON.parse(content.toString())) as ResultOf<Id>;
    } catch (error) {
      if (!isApiError(error) || !error.err) throw this.notThePortal(status);
      throw error.status === 401 ? new AgentError('tokenRefused') : error;
    }
  }

  /** Always from the portal that it is paired with, whatever address a command names. */
  async downloadAgent(): Promise<Buffer> {
    const { status, content } = await this.fetch(AGENT_PATH, {});
    if (status !== 200) throw this.notThePortal(status);
    return content;
  }

  private notThePortal(status: number): AgentError {
    return new AgentError('notThePortal', { portal: this.url, status });
  }

  private async fetch(path: string, init: RequestInit) {
    const signal = AbortSignal.timeout(HTTP_TIMEOUT_MS);
    let reply: Response;
    let content: Buffer;
    try {
      reply = await fetch(this.url + path, { ...init, signal, redirect: 'manual' });
      content = Buffer.from(await reply.arrayBuffer());
    } catch (error) {
      throw explain(this.url, error as Error);
    }
    const target = URL.parse(reply.headers.get('location') ?? '')?.origin;
    if (target && target !== this.url)
      throw new AgentError('redirected', { portal: this.url, target });
    return { status: reply.status, content };
  }
}
