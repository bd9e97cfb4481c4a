import { fillPath, splitOperationId, unwrapEnvelope } from '@portal/shared-contracts/api';
import type { InputOf, OperationId, ResultOf } from '@portal/shared-contracts/api';
import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify';

interface AnyInput {
  params?: Record<string, unknown>;
  query?: Record<string, string | number | string[]>;
  body?: object;
}

/** Calls the gateway in process, as one caller. */
export class TestClient {
  constructor(
    private readonly app: FastifyInstance,
    readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>): TestClient {
    return new TestClient(this.app, { ...this.headers, ...headers });
  }

  /** The whole reply, whatever it is. */
  send<Id extends OperationId>(
    id: Id,
    input?: InputOf<Id>,
    options: InjectOptions = {},
  ): Promise<LightMyRequestResponse> {
    const { params, query = {}, body } = (input ?? {}) as AnyInput;
    const { method, path } = splitOperationId(id);
    const pairs = Object.entries(query).flatMap(([key, value]) =>
      Array.isArray(value) ? value.map((item) => [`${key}[]`, item]) : [[key, String(value)]],
    );
    const url = `${fillPath(path, params)}?${new URLSearchParams(pairs).toString()}`;
    return this.app.inject({
      method,
      url,
      payload: body,
      ...options,
      headers: { ...this.headers, ...options.headers },
    });
  }

  /** The `ret`, or a rejection with the same error that the portal's client gives. */
  async call<Id extends OperationId>(
    id: Id,
    input?: InputOf<Id>,
    options?: InjectOptions,
  ): Promise<ResultOf<Id>> {
    const reply = await this.send(id, input, options);
    return unwrapEnvelope(reply.statusCode, reply.json()) as ResultOf<Id>;
  }
}
