import { CommandRunner } from './commands';

const restart = {
  id: 'c1',
  type: 'restart',
  serial: 'A',
  payload: {},
  state: 'queued',
  progress: 0,
};

function setUp(carryOut = jest.fn(async () => {})) {
  const portal = { isDown: false, heard: [] };
  portal.call = async (_, { body }) => {
    if (portal.isDown) throw new Error('No answer');
    portal.heard.push(body);
    return { state: body.state };
  };
  const runner = new CommandRunner(portal, carryOut, () => {});
  const receive = async (...commands) => Promise.all((await runner.start(commands)).values());
  return { portal, runner, carryOut, receive };
}

it('carries a repeated command out once, and keeps its outcome until the portal has it', async () => {
  const { portal, runner, carryOut, receive } = setUp();
  await receive(restart);
  portal.isDown = true;
  await expect(runner.sendOutcomes()).rejects.toThrow();
  portal.isDown = false;
  await receive({ ...restart, state: 'running' });
  await runner.sendOutcomes();
  expect(carryOut).toHaveBeenCalledTimes(1);
  expect(portal.heard).toEqual([{ state: 'running' }, { state: 'succeeded' }]);
});

it("fails, and doesn't repeat, a command that was under way before a restart", async () => {
  const { portal, runner, carryOut, receive } = setUp();
  await receive({ ...restart, state: 'running' });
  await runner.sendOutcomes();
  expect(carryOut).not.toHaveBeenCalled();
  expect(portal.heard).toMatchObject([{ state: 'failed' }]);
});

it('passes on why a command failed', async () => {
  const { portal, runner, receive } = setUp(() => Promise.reject(new Error('No picture.')));
  await receive(restart);
  await runner.sendOutcomes();
  expect(portal.heard.at(-1)).toEqual({ state: 'failed', error: 'No picture.' });
});
