import { buildPackage } from '@portal/tooling/build/build-package';
import { findWebPackage } from '@portal/tooling/project';
import { openAs } from '../support/actions';
import { asNewVersion, FIXTURE } from '../support/fixture-remote';
import { startPortal, temporaryDirectory } from '../support/portal';
import { expect, expectVersion, markPage, test } from '../support/release-test';

const providingSparkles = (text) =>
  text.replace('"@portal/shared-ui/core":["', '"@portal/shared-ui/core":["Sparkles","');

test('a tab on an older host keeps its remote, and is offered the reload', async ({
  page,
  portal,
  releases,
}) => {
  const a = await releases.fixture();
  await openAs(page, '/discover');
  await expectVersion(page, a);
  const expectNoReload = await markPage(page);
  await expect(releases.fixture([], providingSparkles)).rejects.toThrow(
    'needs Sparkles from @portal/shared-ui/core',
  );

  await releases.store.release(
    asNewVersion(await buildPackage(findWebPackage('host')), portal.dataDir, providingSparkles),
  );
  const dialog = page.getByRole('dialog', { name: 'Version updated' });
  await expect(dialog).toContainText(
    'New version available. Do you want to upgrade by reloading the page?',
  );
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const b = await releases.fixture([], providingSparkles);
  await expect(dialog).toBeVisible();
  await expectVersion(page, a);
  expect(fetched.filter((url) => url.includes(b.version))).toEqual(
    expect.arrayContaining([expect.stringMatching(/manifest\.json$/)]),
  );
  expect(fetched.filter((url) => url.includes(b.version) && url.endsWith('.js'))).toEqual([]);
  await expectNoReload();

  await dialog.getByRole('button', { name: 'Confirm' }).click();
  await expectVersion(page, b);
  await expect(releases.npm('rollback', 'host')).rejects.toThrow(
    `${FIXTURE} ${b.version} needs Sparkles`,
  );
});

test('a release survives a restart, and the banner says that it differs from its source', async ({
  portal,
  releases,
  request,
}) => {
  const settings = {
    DATA_DIR: temporaryDirectory(),
    RELEASES_DIR: releases.store.root,
    GATEWAY_URL: portal.url,
  };
  const { version } = await releases.fixture();

  const restarted = await startPortal(settings);
  try {
    expect(
      (await (await request.get(`${restarted.url}/remotes.json`)).json())[FIXTURE].version,
    ).toBe(version);
    expect(restarted.output).toContain(`${FIXTURE} is live at ${version}, and its source is`);
  } finally {
    await restarted.stop();
  }
});
