import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import websocket from '@fastify/websocket';
import { MAX_JSON_BODY_BYTES } from '@portal/shared-contracts/rules';
import Fastify from 'fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { features } from './features';
import { admitDevice } from './modules/fleet';
import { authenticate } from './modules/identity';
import {
  isPageRequest,
  keepToRoles,
  notFound,
  parseQueryString,
  protect,
  Router,
  sendFailure,
  sendFailurePage,
} from './platform';
import type { Services } from './platform';

/** A person reads the pages, and a program everything else. */
function answerFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  if (isPageRequest(request)) sendFailurePage(error, request, reply);
  else sendFailure(error, request, reply);
}

/** The HTTP application, apart from any port or process. `observe` can add hooks before any route. */
export async function buildApp(
  services: Services,
  observe?: (app: FastifyInstance, services: Services) => void,
): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: services.log,
    genReqId: () => randomUUID(),
    trustProxy: services.config.TRUST_PROXY ?? false,
    bodyLimit: MAX_JSON_BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, querystringParser: parseQueryString },
    frameworkErrors: answerFailure,
    // A request that has already arrived is answered, and its connection is then closed.
    return503OnClosing: false,
  });
  observe?.(app, services);
  app.setErrorHandler(answerFailure);
  // Also for a known path with the wrong method, since the client takes 405 for unauthorized.
  app.setNotFoundHandler((request, reply) => answerFailure(notFound(), request, reply));

  await app.register(cookie);
  await app.register(formbody);
  await app.register(multipart);
  await app.register(websocket, {
    options: { maxPayload: 1024 },
    // The live feature closes them, with a code that says why.
    preClose: () => Promise.resolve(),
    errorHandler(error: NodeJS.ErrnoException, socket, request) {
      // A bad frame is the sender's fault, so it mustn't wake the operator.
      request.log[error.code?.startsWith('WS_ERR_') ? 'info' : 'error'](error);
      socket.terminate();
    },
  });
  await protect(app, services.config);
  keepToRoles(app, services.config);

  const router = new Router(
    app,
    services,
    (request) => authenticate(services, request),
    (request) => admitDevice(services, request),
  );
  for (const feature of features) feature.routes?.(router, services);
  router.assertComplete();

  await app.ready();
  return app;
}
