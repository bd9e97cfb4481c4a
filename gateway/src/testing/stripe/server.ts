import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import type { StripeBooks } from './books';
import { StripeFailure } from './objects';
import type { Fields } from './objects';
import { routesOver } from './routes';
import type { Route } from './routes';

/**
 * `unavailable` and `forbidden` never reach the API. Stripe stores the 500 of `fails-before` and
 * `fails-after` for the call's key. With `times-out` and `drops`, the call succeeds unheard.
 */
export type Fault =
  'unavailable' | 'forbidden' | 'fails-before' | 'fails-after' | 'times-out' | 'drops';

interface Answer {
  status: number;
  body: object;
}

const KEY_LIFETIME_SECONDS = 24 * 60 * 60;
const MAX_EXPAND_DEPTH = 4;

const failure = ({ status, code }: StripeFailure): Answer => {
  const type = status >= 500 ? 'api_error' : 'invalid_request_error';
  return {
    status,
    body: { error: { type: code === 'idempotency_error' ? code : type, code, message: code } },
  };
};

function expand(books: StripeBooks, value: unknown, [field, ...rest]: string[]): unknown {
  if (Array.isArray(value))
    return value.map((item) => expand(books, item, field ? [field, ...rest] : []));
  if (!field || !value) return value;
  const related = (value as Record<string, unknown>)[field];
  const whole = typeof related === 'string' ? books.byId.get(related) : related;
  return { ...value, [field]: expand(books, whole, rest) };
}

/** The part of Stripe's API that we use, on loopback, for the real SDK to call. */
export class StripeServer {
  fault?: (route: Route) => Fault | false | undefined;
  readonly calls: Route[] = [];
  /** By idempotency key. */
  readonly answers = new Map<string, Answer & { request: string; at: number }>();
  private readonly app = Fastify({ forceCloseConnections: true });

  constructor(public books: StripeBooks) {}

  async start(): Promise<string> {
    await this.app.register(formbody);
    for (const route of Object.keys(routesOver(this.books)) as Route[]) {
      const [method = '', url = ''] = route.split(' ');
      this.app.route<{ Params: { id: string }; Querystring: Fields; Body: Fields }>({
        method,
        url,
        handler: ({ params, query, body, headers, socket }, reply) => {
          this.calls.push(route);
          const fault = this.fault?.(route) || undefined;
          const key = method === 'POST' ? String(headers['idempotency-key']) : undefined;
          const answer = this.answer(
            route,
            { id: params.id, fields: { ...query, ...body } },
            key,
            fault,
          );
          if (fault === 'drops') socket.destroy();
          const heard = fault === 'times-out' ? failure(new StripeFailure('timeout', 504)) : answer;
          return reply.status(heard.status).header('stripe-should-retry', 'false').send(heard.body);
        },
      });
    }
    return this.app.listen({ host: '127.0.0.1', port: 0 });
  }

  stop(): Promise<void> {
    return this.app.close();
  }

  /** For a day, a key gets its first answer again, whether or not that was an error. */
  private answer(
    route: Route,
    input: { id: string; fields: Fields },
    key?: string,
    fault?: Fault,
  ): Answer {
    if (fault === 'unavailable') return failure(new StripeFailure('unavailable', 503));
    if (fault === 'forbidden') return failure(new StripeFailure('permission_missing', 403));
    const request = JSON.stringify([route, input]);
    const first = key ? this.answers.get(key) : undefined;
    if (first && this.books.now - first.at < KEY_LIFETIME_SECONDS)
      return first.request === request ? first : failure(new StripeFailure('idempotency_error'));

    const answer = this.carryOut(route, input, fault);
    if (key) this.answers.set(key, { ...answer, request, at: this.books.now });
    return answer;
  }

  private carryOut(route: Route, input: { id: string; fields: Fields }, fault?: Fault): Answer {
    try {
      if (fault === 'fails-before') throw new StripeFailure('internal', 500);
      const path = input.fields['expand[0]']?.split('.') ?? [];
      if (path.length > MAX_EXPAND_DEPTH) throw new StripeFailure('property_expansion_max_depth');
      const result = routesOver(this.books)[route]?.(input);
      if (fault === 'fails-after') throw new StripeFailure('internal', 500);
      return { status: 200, body: structuredClone(expand(this.books, result, path)) as object };
    } catch (error) {
      if (error instanceof StripeFailure) return failure(error);
      throw error;
    }
  }
}
