import { heading, openAs } from '../support/actions';
import { applyEdit, editedSource, FIXTURE } from '../support/fixture-remote';
import { startPortal } from '../support/portal';
import { expect, test } from '../support/release-test';

test('npm run dev updates an edited component in place, beside the built remotes', async ({
  browser,
  baseURL,
}) => {
  test.slow();
  const source = editedSource([['FormPage.tsx', 'Form A', 'Before the edit']]);
  const portal = await startPortal({ GATEWAY_URL: baseURL }, ['dev', FIXTURE, '--from', source]);
  const page = await browser.newPage({ baseURL: portal.url });
  try {
    await openAs(page, '/customers');
    await expect(page.getByText('Alder Creek Dental')).toBeVisible({ timeout: 60_000 });
    await page.goto('/discover/form');
    await page.getByLabel('Draft').fill('Still here');

    applyEdit(source, ['FormPage.tsx', 'Before the edit', 'After the edit']);
    await expect(heading(page)).toHaveText('After the edit');
    await expect(page.getByLabel('Draft')).toHaveValue('Still here');
  } finally {
    await page.close();
    await portal.stop();
  }
});
