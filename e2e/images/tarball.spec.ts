import { rmSync } from 'node:fs';
import { heading, submitLogin } from '../support/actions';
import { startPortal, temporaryDirectory } from '../support/portal';
import { unpackTarball } from '../support/tarball';
import { expect, test } from '../support/test';

test('npm start serves the demo from an unpacked tarball, without a warning', async ({ page }) => {
  test.setTimeout(15 * 60_000);
  const directory = temporaryDirectory();
  const portal = await startPortal({}, ['start'], await unpackTarball(directory));
  try {
    expect(portal.output).not.toMatch(/warn|wants? Node|✗/i);
    await page.goto(portal.url);
    await submitLogin(page);
    await expect(heading(page)).toHaveText('Discover');
  } finally {
    await portal.stop();
    rmSync(directory, { recursive: true });
  }
});
