import { operations } from '@portal/shared-contracts/operations';
import { commandsOf } from './commands';
import { helpFor } from './help';
import { readInput } from './input';

const commands = commandsOf(operations);
const named = (name) => commands.find((command) => command.name === name);

it("has a command of its own for each of the operator's operations", () => {
  const ofOperator = Object.values(operations).filter(({ access }) => access === 'operator');
  expect(new Set(commands.map(({ name }) => name)).size).toBe(ofOperator.length);
  for (const { name, flags } of commands)
    expect([name, new Set(flags.map((flag) => flag.name)).size]).toEqual([name, flags.length]);
});

it('reads each flag as its type, into its part of the request', () => {
  expect(readInput(named('set-flags'), ['--tpp', 'TP1234567', '--free-trial', 'false'])).toEqual({
    params: { tpp: 'TP1234567' },
    query: {},
    body: { free_trial: false },
  });
  expect(
    readInput(named('edit-user'), ['--id', '1', '--last-name', '42', '--customer-ids', 'a, b'])
      .body,
  ).toEqual({ last_name: '42', customer_ids: ['a', 'b'] });
});

it('names a missing flag, and one that it cannot read', () => {
  expect(() => readInput(named('create-dealer'), ['--name', 'Acme'])).toThrow(
    'create-dealer needs --email, --first-name, --last-name.',
  );
  expect(() => readInput(named('set-flags'), ['--tpp', 'TP1', '--free-trial', 'yes'])).toThrow(
    '--free-trial takes true or false, not "yes".',
  );
});

it('explains the flags from the declaration', () => {
  expect(helpFor(named('create-dealer'))).toMatch(/--lang en-US\|zh-CN +.*Default: "en-US"/);
});
