import { once } from 'node:events';
import { connect } from 'node:net';
import { Random } from '../demo/random';
import { ACCOUNT_EVENT_TYPES, EVENT_TYPES } from '../modules/payments/stripe/events';
import {
  STRIPE_ACCOUNT_WEBHOOK_PATH,
  STRIPE_WEBHOOK_PATH,
} from '../modules/payments/stripe/webhook';
import { SECRETS, StripeWorld } from '../testing/stripe/world';
import { badRequestsFor } from './bad-requests';
import { HARD_TEXTS, MADE_UP_ID, SEED } from './bad-values';
import { toJson, toRequest } from './request';

// What arrives outside the API's operations and pages: Stripe's events, and a websocket's frames.

let world, gateway;
beforeAll(async () => {
  world = await StripeWorld.start();
  gateway = world.gateway;
  await gateway.app.listen({ host: '127.0.0.1', port: 0 });
}, 300_000);
afterAll(() => world.stop());

/** Each field of the value, however deep, as a place for bad values. */
const slotsOf = (value, put = (changed) => changed, fieldPath = []) => [
  {
    fieldPath,
    schema: { type: typeof value, maxLength: 255 },
    valid: value,
    put: (bad) => ({ body: put(bad) }),
  },
  ...(typeof value === 'object' ? Object.entries(value) : []).flatMap(([name, inner]) =>
    slotsOf(inner, (bad) => put({ ...value, [name]: bad }), [...fieldPath, name]),
  ),
];

const OBJECTS = {
  checkout: { id: 'cs_1', metadata: { portal_signup: MADE_UP_ID, portal_card_change: MADE_UP_ID } },
  customer: { id: 'sub_1', metadata: { portal_signup: MADE_UP_ID } },
  invoice: { id: 'in_1' },
  refund: { id: 're_1', charge: 'ch_1', payment_intent: 'pi_1' },
  charge: { id: 'dp_1', charge: 'ch_1', payment_intent: 'pi_1' },
};

it(`Stripe's endpoints take bad events, signed or not (seed ${SEED})`, async () => {
  const random = new Random(SEED);
  const events = [
    ...Object.entries(OBJECTS).map(([kind, object]) => {
      const type = random.pick(EVENT_TYPES.filter((known) => known.startsWith(kind)));
      return [STRIPE_WEBHOOK_PATH, SECRETS.billing, { object: 'event', type, data: { object } }];
    }),
    [
      STRIPE_ACCOUNT_WEBHOOK_PATH,
      SECRETS.account,
      {
        object: 'v2.core.event',
        type: random.pick(ACCOUNT_EVENT_TYPES),
        related_object: { id: 'acct_1' },
      },
    ],
  ];
  const failures = jest.spyOn(gateway.services.log, 'warn');
  const faults = [];

  for (const [path, secret, body] of events) {
    expect((await world.post(path, toJson(body), secret)).statusCode).toBe(204);
    for (const { what, input } of badRequestsFor(
      { input: { body }, slots: slotsOf(body) },
      true,
      random,
    )) {
      const signed = await world.post(
        path,
        input.raw?.payload.toString() ?? toJson(input.body),
        secret,
      );
      const headers = {
        'stripe-signature': random.pick(['', 't=1,v1=', 't=x,v1=,v1', '=,'.repeat(2000)]),
        ...input.headers,
      };
      const unsigned = await gateway.app.inject(
        toRequest({ method: 'POST', path }, { ...input, headers }),
      );
      if (signed.statusCode >= 500) faults.push(`${body.type} ${what} → ${signed.statusCode}`);
      if (Math.floor(unsigned.statusCode / 100) !== 4)
        faults.push(`unsigned ${what} → ${unsigned.statusCode}`);
    }
  }
  await gateway.runJobs();
  expect(faults).toEqual([]);
  // A job may fail only because Stripe doesn't know the id.
  const reasons = failures.mock.calls.map(([{ err }]) => err.code ?? err.message);
  expect(new Set(reasons)).toEqual(new Set(['resource_missing']));
}, 300_000);

async function openSocket() {
  const socket = connect(gateway.app.server.address().port, '127.0.0.1');
  socket.on('error', () => undefined);
  socket.write(
    'GET /ws HTTP/1.1\r\nHost: portal.example\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
      `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}\r\n\r\n`,
  );
  const [answer] = await once(socket, 'data');
  expect(answer.toString()).toMatch(/^HTTP\/1.1 101/);
  return socket;
}

/** Under a mask of zeros, so the payload goes as it is. */
function frame(firstByte, payload, length = payload.length) {
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([firstByte, ...size, 0, 0, 0, 0]), payload]);
}

it(`a websocket takes bad frames, and other tabs go on (seed ${SEED})`, async () => {
  const random = new Random(SEED);
  const noise = (length) => Buffer.from(Array.from({ length }, () => random.between(0, 255)));
  const [TEXT, BINARY, CLOSE, PING] = [0x81, 0x82, 0x88, 0x89];
  const frames = [
    ...[...HARD_TEXTS, '', '{"type":', '{"type":"released"}'].map((text) =>
      frame(TEXT, Buffer.from(text)),
    ),
    ...[TEXT, BINARY, CLOSE, PING].flatMap((kind) =>
      [1, 125, 1025, 60_000].map((size) => frame(kind, noise(size))),
    ),
    // Every opcode, with reserved bits and unfinished fragments.
    ...Array.from({ length: 32 }, (_, index) =>
      frame((random.between(0, 15) << 4) | (index % 16), noise(4)),
    ),
    frame(TEXT, noise(3), 100),
    // Unmasked, and of a length beyond any memory.
    Buffer.from([TEXT, 1, 65]),
    Buffer.from([BINARY, 0xff, ...Array(12).fill(0xff)]),
    ...Array.from({ length: 10 }, () => noise(random.between(1, 200))),
  ];

  const errors = jest.spyOn(gateway.app.log, 'error');
  const bystander = await gateway.app.injectWS('/ws', { socket: { remoteAddress: '127.0.0.1' } });
  const heard = [];
  bystander.on('message', (message) => heard.push(JSON.parse(message).type));
  for (const bytes of frames) {
    const socket = await openSocket();
    socket.end(bytes).resume();
    await once(socket, 'close');
  }

  bystander.ping();
  await once(bystander, 'pong');
  bystander.terminate();
  expect(heard.filter((type) => type !== 'ping')).toEqual([]);
  expect(errors.mock.calls.map(([error]) => error.message ?? error)).toEqual([]);
}, 300_000);
