import { randomBytes, randomUUID } from 'node:crypto';
import http from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { parseStringPromise } from 'xml2js';
import { Account } from './account';
import { listen } from './listen';
import type { Listener } from './listen';
import { envelope, fault, offeredServices, reply, SERVICES } from './onvif-replies';
import type { OnvifCameraSettings } from './onvif-settings';

/** ONVIF's access class PRE_AUTH. */
const WITHOUT_LOGIN = [
  'GetSystemDateAndTime',
  'GetServices',
  'GetCapabilities',
  'GetEndpointReference',
];

/** A test changes the camera by assigning to its settings. */
export interface OnvifCamera extends OnvifCameraSettings, Listener {
  url: string;
  requests: string[];
  restarts: number;
}

const defaults = (): OnvifCameraSettings => ({
  host: '127.0.0.1',
  port: 0,
  https: false,
  account: new Account(),
  auth: 'ws-security',
  media: 'media',
  streams: [],
  manufacturer: 'Testcam',
  model: 'TC-100',
  firmware: '1.10',
  serial: `TC${randomBytes(4).toString('hex').toUpperCase()}`,
  mac: `02${randomBytes(5).toString('hex').replace(/../g, ':$&')}`.toUpperCase(),
  endpoint: `urn:uuid:${randomUUID()}`,
  clockOffsetSeconds: 0,
  unsupported: [],
  forbidden: [],
  hangsOn: [],
});

interface Element {
  $ns: { uri: string; local: string };
  $$?: Element[];
  _?: string;
}

const descendants = (element: Element): Element[] => [
  element,
  ...(element.$$ ?? []).flatMap(descendants),
];

async function serve(
  camera: OnvifCamera,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const parsing = {
    xmlns: true,
    explicitRoot: false,
    explicitChildren: true,
    preserveChildrenOrder: true,
  };
  const all = descendants((await parseStringPromise(await text(request), parsing)) as Element);
  const find = (name: string): Element | undefined => all.find(({ $ns }) => $ns.local === name);
  const field = (name: string): string => find(name)?._ ?? '';
  const { local: operation = '', uri: namespace } = find('Body')?.$$?.[0]?.$ns ?? {};
  camera.requests.push(operation);
  camera.onRequest?.(operation);
  if (camera.hangsOn.includes(operation)) return;

  const now = Date.now() + camera.clockOffsetSeconds * 1000;
  const send = (status: number, body: string, headers = {}): void => {
    const usual = {
      'Content-Type': 'application/soap+xml; charset=utf-8',
      Date: new Date(now).toUTCString(),
    };
    response
      .writeHead(status, { ...usual, 'Content-Length': Buffer.byteLength(body), ...headers })
      .end(body);
  };

  const { account, auth } = camera;
  const isClock = operation === 'GetSystemDateAndTime';
  if (!WITHOUT_LOGIN.includes(operation) || (isClock && camera.clockNeedsLogin)) {
    const login = request.headers.authorization;
    if (auth === 'ws-security') {
      if (!(find('UsernameToken') && account.acceptsToken(field, now)))
        return send(400, fault('NotAuthorized'));
    } else if (!(login && account.acceptsDigest(login, auth, 'POST', request.url ?? ''))) {
      return send(401, '<html>Unauthorized</html>', {
        'WWW-Authenticate': account.challenge(auth),
      });
    }
  }
  if (camera.forbidden.includes(operation)) return send(400, fault('NotAuthorized'));

  const service = offeredServices(camera).find((name) => request.url === `/onvif/${name}`);
  if (!service) return send(404, '');
  const origin = `${new URL(camera.url).protocol}//${camera.claimedHost ?? camera.host}:${camera.port}`;
  const isKnown = namespace === SERVICES[service] || operation === 'Unsubscribe';
  const content = reply(camera, { service, operation, field, origin });
  if (!isKnown || content === undefined || camera.unsupported.includes(operation))
    return send(400, fault('ActionNotSupported'));
  if (operation === 'SystemReboot') camera.restarts += 1;
  send(
    200,
    envelope(`<r:${operation}Response xmlns:r="${namespace}">${content}</r:${operation}Response>`),
  );
}

async function selfSignedServer(): Promise<https.Server> {
  const pems = await generate([{ name: 'commonName', value: 'camera.invalid' }], { keyType: 'ec' });
  return https.createServer({ key: pems.private, cert: pems.cert });
}

/** Starts an ONVIF camera or recorder. Its login is `admin` and `secret`, unless `account` differs. */
export async function startOnvifCamera(
  options: Partial<OnvifCameraSettings> = {},
): Promise<OnvifCamera> {
  const settings = { ...defaults(), ...options };
  const server: http.Server = settings.https ? await selfSignedServer() : http.createServer();
  const listener = await listen(server, settings.host, settings.port);
  const camera: OnvifCamera = {
    ...settings,
    ...listener,
    url: `${settings.https ? 'https' : 'http'}://${settings.host}:${listener.port}/onvif/device_service`,
    requests: [],
    restarts: 0,
  };
  server.on('request', (request, response) => {
    serve(camera, request, response).catch(() => response.writeHead(400).end(fault('WellFormed')));
  });
  return camera;
}
