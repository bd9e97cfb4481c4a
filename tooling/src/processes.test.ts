import { once } from 'node:events';
import { launch, run, stop } from './processes';
import { waitUntil } from './wait-until';

const node = (code, options) => run(process.execPath, ['--eval', code], options);

it('gives all that a program printed', async () => {
  const code = 'console.log(process.env.WORD, Boolean(process.env.PATH)); console.error("warned")';
  const output = await node(code, { env: { WORD: '海港' } });
  expect(output.split('\n').sort()).toEqual(['', 'warned', '海港 true']);
});

it('says which program failed, and why', async () => {
  await expect(run('sh', ['-c', 'echo No room; exit 3'])).rejects.toThrow(
    /^No room\s+sh failed\.$/,
  );
  await expect(run('no-such-program', [])).rejects.toThrow(/ENOENT\nno-such-program failed\.$/);
});

function isRunning(pid) {
  return run('ps', ['-o', 'stat=', '-p', pid]).then(
    (state) => !state.trim().startsWith('Z'),
    () => false,
  );
}

it.each([
  ['exits', 'SIGUSR2'],
  ['is terminated', 'SIGTERM'],
])('ends a child when its parent %s', async (_, signal) => {
  const code = `
    process.on('SIGUSR2', () => process.exit(0));
    const { launch } = require(${JSON.stringify(require.resolve('./processes'))});
    console.log(String(launch('sleep', ['60']).pid));`;
  const parent = launch(process.execPath, ['--require', 'tsx/cjs', '--eval', code], {
    cwd: __dirname,
  });
  const pid = String(await once(parent.stdout, 'data')).trim();
  expect(await isRunning(pid)).toBe(true);

  await stop(parent, signal);

  await waitUntil('the child to end', async () => !(await isRunning(pid)), 20_000);
});

it('says what it gave up waiting for', async () => {
  const refused = () => Promise.reject(new Error('Refused'));
  await expect(waitUntil('a server', refused, 50)).rejects.toThrow('Gave up waiting for a server.');
});
