import { Socket } from 'node:net';
import { operations } from '@portal/shared-contracts/operations';
import { Random } from '../demo/random';
import { ApiExamples } from './api-examples';
import { badRequestsFor } from './bad-requests';
import { IS_THOROUGH, SEED } from './bad-values';
import { subjectOf } from './records';

let api;
const strayConnections = [];
const statuses = [];

beforeAll(async () => {
  api = await ApiExamples.start();
  const { connect } = Socket.prototype;
  const databasePort = Number(new URL(api.gateway.databaseUrl).port);
  const providerPort = Number(new URL(api.fixtures.provider.settings.issuer).port);
  jest.spyOn(Socket.prototype, 'connect').mockImplementation(function (...target) {
    const isToProvider = Number(target[0][0]?.port) === providerPort;
    if (target[0] === databasePort || isToProvider) return connect.apply(this, target);
    strayConnections.push(target);
    throw new Error('Only the database and the company provider may be contacted');
  });
});
afterAll(() => api.stop());

/** A value that was stored must not break what reads it later. */
async function useWhatWasStored(written, { slot }) {
  const isExtreme = /number|integer|date|timezone/.test(
    `${slot.schema.type} ${slot.schema.format} ${slot.fieldPath.at(-1)}`,
  );
  await api.replica.runJobs();
  if (!isExtreme) return;

  for (const { operation, input } of api.examples) {
    const isRelated = subjectOf(operation.path) === subjectOf(written.path);
    if (operation.method === 'GET' && isRelated) await api.send(operation, input);
  }
  if (IS_THOROUGH) await api.replica.runTasks();
}

it('starts from a request that succeeds, for every operation in /openapi.json', () => {
  expect(api.unreached).toEqual([]);
  expect(new Set(api.examples.map(({ operation }) => operation.id))).toEqual(
    new Set(Object.keys(operations)),
  );
});

it.each(Object.keys(operations))(
  `%s takes bad input (seed ${SEED})`,
  async (id) => {
    const random = new Random(`${SEED} ${id}`);
    const examples = api.examples.filter(({ operation }) => operation.id === id);
    const faults = [];
    expect(examples).not.toEqual([]);

    for (const { operation, ...example } of examples) {
      const isWrite = operation.method !== 'GET';
      for (const bad of badRequestsFor(example, isWrite, random)) {
        let answer;
        const complaints = await api.replica.withRollback(async () => {
          answer = await api.send(operation, bad.input);
          if (isWrite && bad.slot && answer.status === 200) await useWhatWasStored(operation, bad);
        });

        const wasTurnedAway =
          bad.slot &&
          operation.access !== 'public' &&
          /^(unauthorized|rate_limited)$/.test(answer.code);
        const lacksReason = answer.status >= 400 && !answer.code;
        if (answer.status >= 500 || complaints.length > 0 || wasTurnedAway || lacksReason)
          faults.push(`${bad.what} → ${answer.status} ${complaints[0] ?? answer.body}`);
        statuses.push(answer.status);
      }
      // It still works, so the bad requests met the same data and credentials as the valid one.
      expect((await api.try(operation, example.input)).status).toBe(200);
    }
    expect(faults).toEqual([]);
  },
  600_000,
);

it('got past validation with many of the bad requests', () => {
  const accepted = statuses.filter((status) => status === 200);
  expect(accepted.length).toBeGreaterThan(statuses.length / 5);
});

it('contacted nothing but its database', () => {
  expect(strayConnections).toEqual([]);
});
