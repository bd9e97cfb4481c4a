import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { run } from '@portal/tooling/processes';
import { ROOT } from '@portal/tooling/project';
import { temporaryDirectory, testSettings } from '../support/portal';
import { unpackTarball } from '../support/tarball';

const directory = temporaryDirectory();
afterAll(() => rmSync(directory, { recursive: true }));

it("installs a tarball's locked versions without a warning, or says that it has no lockfile", async () => {
  const cwd = await unpackTarball(directory);
  const env = testSettings(path.join(directory, 'data'));
  const listReleases = () => run('npm', ['run', 'releases'], { cwd, env });

  const output = await listReleases();
  expect(output).toContain('Installing dependencies');
  expect(output).not.toMatch(/warn|wants? Node|✗/i);
  const lockfileIn = (folder) => readFileSync(path.join(folder, 'pnpm-lock.yaml'), 'utf8');
  expect(lockfileIn(cwd)).toBe(lockfileIn(ROOT));

  for (const file of ['pnpm-lock.yaml', 'tooling/packed-lock.yaml']) rmSync(path.join(cwd, file));
  await expect(listReleases()).rejects.toThrow('pnpm-lock.yaml is missing');
});
