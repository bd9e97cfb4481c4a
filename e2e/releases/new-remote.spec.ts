import { cpSync, existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { run } from '@portal/tooling/processes';
import { ROOT, WEB_PACKAGES } from '@portal/tooling/project';
import { goToMenu, menu, openAs } from '../support/actions';
import { applyEdit } from '../support/fixture-remote';
import { temporaryDirectory, testSettings } from '../support/portal';
import { expect, markPage, mounted, test } from '../support/release-test';

const NAME = 'remote-reports';

/** A repository of its own, so that the test can change it and git can say what changed. */
async function copyWorkspace() {
  const copy = temporaryDirectory();
  const files = await run('git', ['ls-files', '--cached', '--others', '--exclude-standard', '-z']);
  for (const file of files.split('\0').filter((name) => name && existsSync(path.join(ROOT, name))))
    cpSync(path.join(ROOT, file), path.join(copy, file));
  await run('git', ['init', '--quiet'], { cwd: copy });
  await run('git', ['add', '--all'], { cwd: copy });
  return copy;
}

test('a scaffolded remote joins an open tab, and changes nothing else', async ({
  page,
  portal,
  request,
}) => {
  test.slow();
  const cwd = await copyWorkspace();
  const npm = (...args) =>
    run('npm', ['run', '--silent', ...args], { cwd, env: testSettings(portal.dataDir) });
  const registry = async () => (await request.get('/remotes.json')).json();
  const sourceVersions = (root) =>
    run(
      process.execPath,
      [
        ...['--require', 'tsx/cjs', '--eval'],
        `const { inspect } = require('./src/build/inspect');
        const { findWebPackage } = require('./src/project');
        const names = ${JSON.stringify(WEB_PACKAGES.map(({ name }) => name))};
        Promise.all(names.map((name) => inspect(findWebPackage(name))))
          .then((all) => console.log(all.map(({ version }) => version).join()));`,
      ],
      { cwd: path.join(root, 'tooling') },
    );

  await npm('new-remote', '--', NAME);
  applyEdit(path.join(cwd, NAME), ['manifest.ts', "access: 'signedIn'", "access: 'admin'"]);
  const changed = await run('git', ['diff', '--name-only'], { cwd });
  expect(changed.trim().split('\n')).toEqual([
    'docker-compose.yml',
    'pnpm-lock.yaml',
    'shared-contracts/api-report.md',
    'shared-contracts/src/i18n/keys.generated.ts',
  ]);
  expect(
    await run('git', ['ls-files', '--others', '--exclude-standard', '--directory'], { cwd }),
  ).toBe(`${NAME}/\n`);
  expect(await sourceVersions(cwd)).toBe(await sourceVersions(ROOT));

  await openAs(page, '/dashboard');
  await expect(menu(page)).toContainText('Customers');
  const expectNoReload = await markPage(page);
  const before = await registry();
  await npm('release', '--', NAME);
  await goToMenu(page, 'Reports');
  await expect(mounted(page, NAME)).toContainText('This page comes from remote-reports.');
  await expectNoReload();
  expect({ ...(await registry()), [NAME]: undefined }).toEqual(before);

  await openAs(page, '/reports', { username: 'tech' });
  await expect(page.getByText("You don't have permission")).toBeVisible();
  await expect(menu(page)).not.toContainText('Reports');
  rmSync(cwd, { recursive: true });
});
