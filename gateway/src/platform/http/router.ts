import { finished } from 'node:stream';
import { splitOperationId } from '@portal/shared-contracts/api';
import type { Envelope, OperationId } from '@portal/shared-contracts/api';
import { keyAccessNeeded } from '@portal/shared-contracts/api-keys';
import { operations } from '@portal/shared-contracts/operations';
import type { Access, Operation } from '@portal/shared-contracts/schema';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { Services } from '../services';
import { beginPriority, endPriority } from '../system/priority';
import { bearerToken, hashToken, tokensMatch } from '../tokens';
import { Admission } from './admission';
import type { Demands } from './admission';
import { assertKeyMayCall, keyRateLimit } from './api-key-access';
import type { KeyRateLimit } from './api-key-access';
import type { Actor, Reply, RequestContext, StepsContext } from './context';
import { languageOf } from './error-handler';
import { IdempotentWrite, takesIdempotencyKey } from './idempotency';
import { assertProved } from './proof';
import { assertPassesGate, notFound, readOnly, unauthorized } from './refusal';
import { readUpload } from './upload';
import type { UploadLimit } from './upload';
import { isStorable, parseInput } from './validation';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    actor?: Actor;
  }
}

type Authenticate = (request: FastifyRequest) => Promise<Actor | undefined>;

interface RouteOptions extends Pick<
  RouteShorthandOptions,
  'bodyLimit' | 'config' | 'logLevel' | 'onSend'
> {
  /** A function is given the parsed query. */
  demands?: Demands | ((query: never) => Demands);
  /** For an operation that is declared with `upload`. Its handler then gets the `file`. */
  upload?: UploadLimit;
}

export const SESSION_COOKIE = 'portal_session';

/** A whole fleet may report from one address, so each token has an allowance of its own. */
const perDevice = {
  keyGenerator: (request: FastifyRequest) => hashToken(bearerToken(request) ?? request.ip),
};

const isOpenToSupport = ({ method, routeOptions }: FastifyRequest): boolean =>
  method === 'GET' || method === 'HEAD' || routeOptions.url === '/auth/logout';

/** Parsing drops whatever the schema doesn't name, so a column can't leak by accident. */
function toReply(id: OperationId, result: unknown): unknown {
  const { produces, response }: Operation = operations[id];
  return produces ? result : response.parse(result);
}

/** Gives each declared operation its access check, validation, scope, idempotency and envelope. */
export class Router {
  readonly admission: Admission;
  private readonly handled = new Set<string>();
  private readonly limitKeys: KeyRateLimit;

  constructor(
    /** For what is no operation, such as a page. Such a route needs a session too, unless its `config.access` says otherwise. */
    readonly app: FastifyInstance,
    private readonly services: Services,
    readonly authenticate: Authenticate,
    /** Gives the device's dealer. */
    private readonly admitDevice: (request: FastifyRequest) => Promise<string>,
  ) {
    this.limitKeys = keyRateLimit(app, services.config.API_KEY_RATE_LIMIT);
    this.admission = new Admission(services);
    app.decorateRequest('actor');
    app.decorateRequest('deviceDealerId');
    // After the rate limit, and before any body is read.
    app.addHook('preParsing', async (request, reply) => {
      if (!request.is404)
        await this.admit(request, reply, request.routeOptions.config.access ?? 'signedIn');
    });
  }

  /** The usual way: the handler is one transaction, and its `db` sees only the caller's rows. */
  handle<Id extends OperationId>(
    id: Id,
    handler: (context: RequestContext<Id>) => Promise<Reply<Id>>,
    options: RouteOptions = {},
  ): void {
    this.addRoute(id, options, ({ transaction, ...context }, idempotent) =>
      transaction((db) => {
        const run = async () => toReply(id, await handler({ ...context, db }));
        return idempotent ? idempotent.runInTransaction(db, run) : run();
      }),
    );
  }

  /** For a handler that waits on something slow, or must commit before it refuses. */
  handleInSteps<Id extends OperationId>(
    id: Id,
    handler: (context: StepsContext<Id>) => Promise<Reply<Id>>,
    options: RouteOptions = {},
  ): void {
    this.addRoute(id, options, (context, idempotent) => {
      const run = async () => toReply(id, await handler(context));
      return idempotent ? idempotent.runInSteps(this.services.database.db, run) : run();
    });
  }

  assertComplete(): void {
    const missing = Object.keys(operations).filter((id) => !this.handled.has(id));
    if (missing.length > 0) throw new Error(`Declared but not handled: ${missing.join(', ')}`);
  }

  private addRoute<Id extends OperationId>(
    id: Id,
    { upload, demands = {}, ...options }: RouteOptions,
    respond: (context: StepsContext<Id>, idempotent?: IdempotentWrite) => Promise<unknown>,
  ): void {
    const operation: Operation = operations[id];
    const { method, path } = splitOperationId(id);
    const { config, clock, jobs } = this.services;
    const isAnonymousWrite = operation.access === 'public' && method !== 'GET';
    this.handled.add(id);

    this.app.route({
      // A line for every heartbeat would bury the rest of the log, and a browser's headers are no use to it.
      ...(operation.access === 'device' && { logLevel: 'warn', helmet: false }),
      ...options,
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      config: {
        ...(isAnonymousWrite && { rateLimit: { max: config.PUBLIC_RATE_LIMIT } }),
        ...(operation.access === 'device' && { rateLimit: perDevice }),
        ...options.config,
        access: operation.access,
        keyAccess: keyAccessNeeded(id),
      },
      handler: async (request, reply) => {
        const { actor } = request;
        if (operation.needsProof) assertProved({ actor, now: clock() });
        const params = operation.params?.safeParse(request.params);
        if (params?.success === false || !isStorable(params?.data)) throw notFound();

        const query = operation.query && parseInput(operation.query, request.query, 'query');
        const demanded = typeof demands === 'function' ? demands(query as never) : demands;

        const context = {
          config,
          jobs,
          actor,
          request,
          reply,
          now: clock(),
          language: languageOf(request),
          params: params?.data,
          query,
          transaction: this.admission.admit(request, reply, demanded),
          body: operation.body && parseInput(operation.body, request.body ?? {}, 'body'),
          ...(upload && (await readUpload(request, upload, operation.uploadOptions))),
        };
        const idempotent = takesIdempotencyKey(id, operation)
          ? IdempotentWrite.of(id, context)
          : undefined;
        const result = await respond(context as StepsContext<Id>, idempotent);

        if (operation.produces) {
          if (!reply.hasHeader('content-type'))
            void reply.type(`${operation.produces}; charset=utf-8`);
          return reply.send(result);
        }
        return { err: { ec: 0, em: '', dm: '' }, ret: result } satisfies Envelope;
      },
    });
  }

  private async admit(request: FastifyRequest, reply: FastifyReply, access: Access): Promise<void> {
    if (access === 'public') return;
    if (access === 'device') {
      request.deviceDealerId = await this.admitDevice(request);
      return;
    }
    if (access === 'operator') {
      if (!tokensMatch(bearerToken(request) ?? '', this.services.config.PLATFORM_TOKEN))
        throw unauthorized();
      return;
    }
    beginPriority(request);
    finished(reply.raw, () => endPriority(request));
    const actor = await this.authenticate(request);
    request.actor = actor;
    await this.limitKeys(request, reply);
    if (!actor) throw unauthorized();
    assertKeyMayCall(request, actor);
    assertPassesGate(access, actor);
    if (actor.support && !isOpenToSupport(request)) throw readOnly();
  }
}
