import { FLAGS } from '@portal/shared-contracts/access';
import { eq } from 'drizzle-orm';
import { customers } from '../modules/customers/tables';
import { devices } from '../modules/fleet/devices/tables';
import { technicianCustomers } from '../modules/identity/profile/tables';
import { demoUserId, MAIN_DEALER, OTHER_DEALER, TestFleet } from '../testing';
import {
  API,
  CLOSED_TO_KEYS,
  DENIED_INSIDE_A_CUSTOMER,
  DENIED_TO_ROLES,
  DENIED_TO_TECHNICIANS,
  DENIED_WITHOUT,
  PERSONAL,
  PUBLIC,
} from './access-rules';
import { ApiExamples } from './api-examples';
import { MADE_UP_ID } from './bad-values';
import { STAFF } from './fixtures';
import { kindAt, Records, tableOf } from './records';

/** Fields with the form of an id that refer to no record, and so have no owner. */
const MADE_UP_BY_CALLER = ['POST /api/v1/web/release_reports body.browser'];

const isAmong = (patterns, id) => patterns.some((pattern) => pattern.test(id));

function callerKindOf({ id, path }) {
  if (PUBLIC.includes(id)) return 'public';
  return { platform: 'operator', device: 'device' }[path.split('/')[1]] ?? 'dealer';
}

let api, gateway, dealerExamples, allCustomers, support, otherDealer, outsiders;

async function technicianFor(username, customerIds) {
  const userId = demoUserId(username);
  await gateway.db.delete(technicianCustomers).where(eq(technicianCustomers.userId, userId));
  await gateway.db
    .insert(technicianCustomers)
    .values(customerIds.map((customerId) => ({ dealerId: MAIN_DEALER.id, userId, customerId })));
  return gateway.signIn(username);
}

async function apiKey(fields) {
  const { secret } = await api.fixtures.admin.call(`POST ${API}/api_keys`, {
    body: { name: 'Matrix', ...fields },
  });
  return gateway.anonymous.with({ authorization: `Bearer ${secret}` });
}

const setFlags = (tpp, body) =>
  gateway.operator.call('PUT /platform/v1/dealers/{tpp}/flags', { params: { tpp }, body });

beforeAll(async () => {
  api = await ApiExamples.start();
  ({ gateway } = api);
  dealerExamples = api.examples.filter(({ operation }) => callerKindOf(operation) === 'dealer');
  allCustomers = await gateway.db
    .select()
    .from(customers)
    .where(eq(customers.dealerId, MAIN_DEALER.id));

  const { token } = await gateway.anonymous.call('POST /auth/admin', {
    body: { ...STAFF, tpp: MAIN_DEALER.tpp, password: api.fixtures.staffPassword },
  });
  support = gateway.anonymous.with({ authorization: `Bearer ${token}` });

  // With every flag on, only the scope stands between this dealer and the other's records.
  await setFlags(OTHER_DEALER.tpp, { customer_subscription: true });
  otherDealer = await gateway.signIn('admin', OTHER_DEALER.tpp);
  const { customerId: elsewhere } = await TestFleet.create(gateway, api.fixtures.admin);
  outsiders = {
    'another dealer': { caller: otherDealer, hidden: api.records },
    'an unassigned technician': {
      caller: await technicianFor('noah', [elsewhere]),
      hidden: api.records.ofCustomers(() => true),
      denied: DENIED_TO_TECHNICIANS,
    },
    'a key for another customer': {
      caller: await apiKey({ access: 'write', customer_ids: [elsewhere] }),
      hidden: api.records.ofCustomers(() => true),
      denied: [...DENIED_TO_TECHNICIANS, ...CLOSED_TO_KEYS],
    },
  };
}, 300_000);
afterAll(() => api.stop());

/** Each example whose answer to the caller isn't the expected one. */
async function unexpectedAnswers(examples, caller, expected) {
  const found = [];
  expect(examples).not.toEqual([]);
  for (const { operation, input } of examples) {
    const { status, code } = await api.try(operation, input, caller);
    const outcome = `${status} ${code ?? ''}`.trim();
    if (outcome !== expected(operation))
      found.push(`${operation.id}: ${outcome}, not ${expected(operation)}`);
  }
  return found;
}

it('has a request that succeeds for every operation, and pins none that is gone', () => {
  const ids = api.examples.map(({ operation }) => operation.id);
  const patterns = [
    ...Object.values(DENIED_TO_ROLES).flat(),
    ...DENIED_INSIDE_A_CUSTOMER,
    ...CLOSED_TO_KEYS,
    ...Object.values(DENIED_WITHOUT).flat(),
  ];
  expect(api.unreached).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining([...PUBLIC, ...Object.keys(PERSONAL)]));
  expect(patterns.filter((pattern) => !ids.some((id) => pattern.test(id)))).toEqual([]);
});

describe('credentials', () => {
  it('an anonymous caller gets 401 from all but the public operations', async () => {
    const expected = ({ id }) => (PUBLIC.includes(id) ? '200' : '401 unauthorized');
    expect(await unexpectedAnswers(api.examples, gateway.anonymous, expected)).toEqual([]);
  });

  it.each(['dealer', 'operator', 'device'])("the %s's token opens no other's API", async (own) => {
    const { admin, bridge } = api.fixtures;
    const caller = { dealer: admin, operator: gateway.operator, device: bridge.client }[own];
    const others = api.examples.filter(
      ({ operation }) => ![own, 'public'].includes(callerKindOf(operation)),
    );
    expect(await unexpectedAnswers(others, caller, () => '401 unauthorized')).toEqual([]);
  });
});

describe('roles and flags', () => {
  it("a technician is refused an admin's work, and can do the rest for assigned customers", async () => {
    const technician = await technicianFor(
      'priya',
      allCustomers.map(({ id }) => id),
    );
    const expected = ({ id }) =>
      PERSONAL[id] ?? (isAmong(DENIED_TO_TECHNICIANS, id) ? '403 forbidden' : '200');
    expect(await unexpectedAnswers(dealerExamples, technician, expected)).toEqual([]);
  });

  it.each(Object.keys(DENIED_TO_ROLES))(
    "the role of %s does its own work and no other's",
    async (name) => {
      // Whoever does the billing answers license requests.
      const personal = { ...PERSONAL, [`POST ${API}/license_requests/{id}/decline`]: '200' };
      const expected = ({ id }) =>
        isAmong(DENIED_TO_ROLES[name], id) ? '403 forbidden' : (personal[id] ?? '200');
      expect(await unexpectedAnswers(dealerExamples, await gateway.signIn(name), expected)).toEqual(
        [],
      );
    },
  );

  it("an admin's temporary session has no dealer-wide powers, and keeps the rest", async () => {
    const { token } = api.fixtures.temporarySession;
    const inside = gateway.anonymous.with({ authorization: `Bearer ${token}` });
    const found = [];
    for (const { operation, input } of dealerExamples) {
      const { code } = await api.try(operation, input, inside);
      if ((code === 'inside_customer') !== isAmong(DENIED_INSIDE_A_CUSTOMER, operation.id))
        found.push(`${operation.id}: ${code}`);
    }
    expect(found).toEqual([]);
  });

  it.each(FLAGS)('without %s, its operations are refused and no others', async (flag) => {
    const expected = ({ id }) => (isAmong(DENIED_WITHOUT[flag], id) ? '403 forbidden' : '200');
    await setFlags(MAIN_DEALER.tpp, { [flag]: false });
    const found = await unexpectedAnswers(dealerExamples, api.fixtures.admin, expected);
    await setFlags(MAIN_DEALER.tpp, { [flag]: true });
    expect(found).toEqual([]);
  });

  it('a support session reads everything, and can only sign out', async () => {
    const expected = ({ method, id }) =>
      method === 'GET' || id === 'POST /auth/logout' ? '200' : '403 read_only';
    expect(await unexpectedAnswers(dealerExamples, support, expected)).toEqual([]);
  });
});

describe('an API key', () => {
  const refusalOf = ({ id }) => isAmong(CLOSED_TO_KEYS, id) && '403 closed_to_keys';

  it('that writes can do everything but manage users, keys and security', async () => {
    const key = await apiKey({ access: 'write' });
    const expected = (operation) => refusalOf(operation) || '200';
    expect(await unexpectedAnswers(dealerExamples, key, expected)).toEqual([]);
  });

  it('that reads changes nothing', async () => {
    const key = await apiKey({ access: 'read' });
    const expected = (operation) =>
      refusalOf(operation) || (operation.method === 'GET' ? '200' : '403 read_only');
    expect(await unexpectedAnswers(dealerExamples, key, expected)).toEqual([]);
  });

  it("for some customers is refused an admin's work", async () => {
    const key = await apiKey({ access: 'write', customer_ids: [api.fixtures.fleet.customerId] });
    const adminWork = dealerExamples.filter(({ operation }) =>
      isAmong(DENIED_TO_TECHNICIANS, operation.id),
    );
    const expected = (operation) => refusalOf(operation) || '403 forbidden';
    expect(await unexpectedAnswers(adminWork, key, expected)).toEqual([]);
  });
});

describe("a record outside the caller's scope", () => {
  const references = [];

  /** All that the caller learns, apart from the request's own id. */
  async function answerTo({ operation, slot }, id, caller) {
    const { status, body } = await api.try(operation, slot.put(id), caller);
    return `${status} ${body.replace(/"request_id":"[^"]*"/, '').replaceAll(id, '')}`;
  }

  /** A record for which the owner gets a 200, and something else than for a made-up id. */
  async function realRecordFor(reference) {
    const madeUp = await answerTo(reference, MADE_UP_ID);
    for (const id of [reference.slot.valid, ...api.records.candidates(reference.kind)]) {
      const answer = await answerTo(reference, id);
      if (answer.startsWith('200') && answer !== madeUp) return id;
    }
  }

  // Every place in a path, query or body that takes the id of a dealer's record.
  beforeAll(async () => {
    for (const { operation, slots } of dealerExamples) {
      for (const slot of slots.filter(({ schema }) => schema.format === 'uuid')) {
        const kind = kindAt(operation.path, slot.fieldPath);
        const reference = {
          operation,
          slot,
          kind,
          name: `${operation.id} ${slot.fieldPath.join('.')}`,
        };
        if (!api.records.isShared(kind) && !MADE_UP_BY_CALLER.includes(reference.name))
          references.push({ ...reference, id: await realRecordFor(reference) });
      }
    }
  }, 300_000);

  it('is tried with ids that work for their owner', () => {
    const proven = references.filter(({ id }) => id).map(({ name }) => name);
    expect(proven.length).toBeGreaterThan(100);
    expect(references.map(({ name }) => name).filter((name) => !proven.includes(name))).toEqual([]);
  });

  describe.each(['another dealer', 'an unassigned technician', 'a key for another customer'])(
    'for %s',
    (who) => {
      it('is the same as none: a 404 in a path, and no match in a filter', async () => {
        const { caller, hidden, denied = [] } = outsiders[who];
        const hiddenIds = hidden.ownedIds();
        const found = [];
        for (const reference of references.filter(({ id }) => hiddenIds.has(id))) {
          const { operation, slot, id, name } = reference;
          const answer = await answerTo(reference, id, caller);
          const refusal = isAmong(denied, operation.id) ? '403' : '404';
          if (answer !== (await answerTo(reference, MADE_UP_ID, caller)))
            found.push(`${name} tells a real id from a made-up one: ${answer.slice(0, 200)}`);
          else if (slot.fieldPath[0] === 'params' && !answer.startsWith(refusal))
            found.push(`${name}: ${answer.slice(0, 200)}`);
        }
        expect(found).toEqual([]);
      });

      it('shows in no list, search or export', async () => {
        const { caller, hidden } = outsiders[who];
        const serials = await gateway.db
          .select({ serial: devices.serial })
          .from(devices)
          .where(eq(devices.dealerId, MAIN_DEALER.id));
        const secrets = [
          ...hidden.ownedIds(),
          ...allCustomers.flatMap(({ name, email }) => [name, email]),
          ...serials.map(({ serial }) => serial),
        ];
        const secretIn = ({ body }) => secrets.find((secret) => body.includes(secret));

        const found = [];
        let seenByOwner = 0;
        for (const { operation, input, slots } of dealerExamples) {
          if (operation.method !== 'GET') continue;
          const limit = slots.find(({ fieldPath }) => fieldPath.at(-1) === 'limit');
          const widest = limit?.put(limit.schema.maximum) ?? input;
          const leaked = secretIn(await api.try(operation, widest, caller));
          if (leaked) found.push(`${operation.id} shows ${leaked}`);
          if (secretIn(await api.try(operation, input))) seenByOwner++;
        }
        expect(found).toEqual([]);
        expect(seenByOwner).toBeGreaterThan(30);
      });
    },
  );

  // Foreign keys ignore row security, so a handler has to look such a record up itself.
  it.each(['another dealer', 'an unassigned customer'])(
    "can't be tied to one's own, when it is of %s",
    async (whose) => {
      const { customerId: assigned } = api.fixtures.fleet;
      const isDealer = whose === 'another dealer';
      const foreign = isDealer
        ? await Records.of(gateway.db, OTHER_DEALER.id)
        : api.records.ofCustomers((id) => id !== assigned);
      const caller = isDealer ? api.fixtures.admin : await technicianFor('mei', [assigned]);

      const found = [];
      for (const reference of references.filter(({ slot }) => slot.fieldPath[0] === 'body')) {
        const [id] = foreign.candidates(reference.kind);
        // These belong to no customer.
        if (!isDealer && ['users', 'rotas', 'channels'].includes(tableOf(reference.kind))) continue;
        if (!id) found.push(`${reference.name}: the demo has no such record of ${whose}`);
        const answer = await answerTo(reference, id, caller);
        if (answer !== (await answerTo(reference, MADE_UP_ID, caller)))
          found.push(`${reference.name}: ${answer.slice(0, 200)}`);
      }
      expect(found).toEqual([]);
    },
  );
});
