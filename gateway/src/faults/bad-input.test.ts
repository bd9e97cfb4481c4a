import { Socket } from 'node:net';
import { operations } from '@portal/shared-contracts/operations';
import { Random } from '../demo/random';
import { subjectOf } from './records';
import { spoil } from './spoiled-requests';
import { IS_THOROUGH, SEED } from './spoilers';
import { Stage } from './stage';

let stage;
const strayConnections = [];
const statuses = [];

beforeAll(async () => {
  stage = await Stage.set();
  const { connect } = Socket.prototype;
  const databasePort = Number(new URL(stage.gateway.databaseUrl).port);
  jest.spyOn(Socket.prototype, 'connect').mockImplementation(function (...target) {
    if (target[0] === databasePort) return connect.apply(this, target);
    strayConnections.push(target);
    throw new Error('Only the database may be contacted');
  });
});
afterAll(() => stage.strike());

/** A value that was stored must not break what reads it later. */
async function useWhatWasStored(written, { slot }) {
  const isExtreme = /number|integer|date|timezone/.test(
    `${slot.schema.type} ${slot.schema.format} ${slot.trail.at(-1)}`,
  );
  await stage.rehearsal.runJobs();
  if (!isExtreme) return;

  for (const { operation, input } of stage.examples) {
    const isRelated = subjectOf(operation.path) === subjectOf(written.path);
    if (operation.method === 'GET' && isRelated) await stage.send(operation, input);
  }
  if (IS_THOROUGH) await stage.rehearsal.runTasks();
}

it('starts from a request that succeeds, for every operation in /openapi.json', () => {
  expect(stage.unreached).toEqual([]);
  expect(new Set(stage.examples.map(({ operation }) => operation.id))).toEqual(
    new Set(Object.keys(operations)),
  );
});

it.each(Object.keys(operations))(
  `%s takes bad input (seed ${SEED})`,
  async (id) => {
    const random = new Random(`${SEED} ${id}`);
    const examples = stage.examples.filter(({ operation }) => operation.id === id);
    const faults = [];
    expect(examples).not.toEqual([]);

    for (const { operation, ...example } of examples) {
      const isWrite = operation.method !== 'GET';
      for (const spoiled of spoil(example, isWrite, random)) {
        let answer;
        const complaints = await stage.rehearsal.play(async () => {
          answer = await stage.send(operation, spoiled.input);
          if (isWrite && spoiled.slot && answer.status === 200)
            await useWhatWasStored(operation, spoiled);
        });

        const wasTurnedAway =
          spoiled.slot &&
          operation.access !== 'public' &&
          /^(unauthorized|rate_limited)$/.test(answer.code);
        const lacksReason = answer.status >= 400 && !answer.code;
        if (answer.status >= 500 || complaints.length > 0 || wasTurnedAway || lacksReason)
          faults.push(`${spoiled.what} → ${answer.status} ${complaints[0] ?? answer.body}`);
        statuses.push(answer.status);
      }
      // It still works, so the spoiled requests met the same data and credentials as the valid one.
      expect((await stage.try(operation, example.input)).status).toBe(200);
    }
    expect(faults).toEqual([]);
  },
  600_000,
);

it('got past validation with many of the spoiled requests', () => {
  const accepted = statuses.filter((status) => status === 200);
  expect(accepted.length).toBeGreaterThan(statuses.length / 5);
});

it('contacted nothing but its database', () => {
  expect(strayConnections).toEqual([]);
});
