import path from 'node:path';
import { ROOT } from '@portal/tooling/project';
import { choose, goToMenu, heading, openAs, openProfilePopup, tableRows } from '../support/actions';
import { asVariant, editedSource, FIXTURE } from '../support/fixture-remote';
import { expect, expectVersion, markPage, mounted, test } from '../support/release-test';

const WAITING = 'An update is ready';

test('A → B → A swaps a lazy page and its wording, and touches nothing else', async ({
  page,
  releases,
  request,
}) => {
  const live = async () => (await request.get('/remotes.json')).json();
  await releases.npm('release', FIXTURE, '--from', editedSource([]));
  const before = await live();
  await openAs(page, '/discover/form?keep=1#me');
  await expect(heading(page)).toHaveText('Form A');
  const expectNoReload = await markPage(page);
  await page.evaluate(() => scrollTo(0, 700));
  const fetched = [];
  page.on(
    'request',
    (each) => /^\/(host|remotes)\//.test(new URL(each.url()).pathname) && fetched.push(each.url()),
  );

  const output = await releases.npm('release', FIXTURE, '--from', editedSource(asVariant('B')));
  await expect(mounted(page)).toContainText('Form BWording B');
  const after = await live();
  expect(output).not.toMatch(/Building (?!remote-discover)/);
  expect({ ...after, [FIXTURE]: null }).toEqual({ ...before, [FIXTURE]: null });
  expect(await releases.npm('releases')).toMatch(
    new RegExp(`${FIXTURE} +${after[FIXTURE].version} .* ${before[FIXTURE].version}`),
  );

  await releases.npm('rollback', FIXTURE);
  await expect(mounted(page)).toContainText('Form AWording A');
  await expectVersion(page, { name: FIXTURE, version: before[FIXTURE].version });
  await expect(page).toHaveURL('/discover/form?keep=1#me');
  expect(await page.evaluate(() => scrollY)).toBe(700);
  expect(fetched.filter((url) => !url.includes(`/remotes/${FIXTURE}/`))).toEqual([]);
  await expectNoReload();
});

test('a real remote keeps its filter, rows and scroll position, and one not mounted changes at its next visit', async ({
  page,
  releases,
}) => {
  const source = editedSource(
    [['locales/en-US.ts', "'Device Health Alerts'", "'Alerts, improved'"]],
    path.join(ROOT, 'remote-alerts'),
  );
  await openAs(page, '/alerts?view=all');
  await choose(page, 'Alert type', 'Camera offline');
  await expect(tableRows(page).filter({ hasText: 'Camera offline' })).toHaveCount(20);
  const expectNoReload = await markPage(page);
  await page.evaluate(() => scrollTo(0, 400));

  await releases.npm('release', 'remote-alerts', '--from', source);
  await expect(heading(page)).toHaveText('Alerts, improved');
  await expect(page).toHaveURL('/alerts?view=all&type=ipc_offline');
  expect([await tableRows(page).count(), await page.evaluate(() => scrollY)]).toEqual([20, 400]);

  await goToMenu(page, 'Customers');
  const heard = page.waitForResponse('/remotes.json');
  await releases.store.rollback('remote-alerts');
  await heard;
  await goToMenu(page, 'Device Health Alerts');
  await expect(heading(page)).toHaveText('Device Health Alerts');
  await expectNoReload();
});

test('a swap waits for an unsaved form and for an open dialog', async ({ page, releases }) => {
  const a = await releases.fixture();
  await openAs(page, '/discover/form');
  await page.getByLabel('Draft').fill('Half a thought');

  const b = await releases.fixture(asVariant('B'));
  await expect(page.getByText(WAITING)).toBeVisible();
  await expectVersion(page, a);
  await expect(page.getByLabel('Draft')).toHaveValue('Half a thought');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectVersion(page, b);

  await page.getByRole('button', { name: 'Open the dialog' }).click();
  await releases.store.rollback(FIXTURE);
  await expect(page.getByText(WAITING)).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expectVersion(page, a);
  await expect(page.getByText(WAITING)).toBeHidden();
});

test('after 30 swaps one event causes one reaction, and nothing has piled up', async ({
  page,
  releases,
  context,
}) => {
  const devTools = await context.newCDPSession(page);
  async function swap() {
    await expectVersion(page, await releases.fixture());
  }
  async function counts() {
    await devTools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    const inPage = await page.evaluate(() => ({
      styles: document.querySelectorAll('style, link[rel=stylesheet]').length,
      runtimes: __FEDERATION__.__INSTANCES__.length,
      chunkLists: Object.keys(window).filter((name) => name.endsWith('_chunks')).length,
    }));
    return { ...inPage, jsEventListeners };
  }

  await releases.fixture();
  await openAs(page, '/discover');
  await expect(heading(page)).toHaveText('Fixture list');
  await swap();
  const before = await counts();
  for (let swaps = 0; swaps < 30; swaps++) await swap();
  await expect(async () => {
    const after = await counts();
    expect({ ...after, jsEventListeners: 0 }).toEqual({ ...before, jsEventListeners: 0 });
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  }).toPass({ timeout: 20_000 });

  await page.getByRole('button', { name: 'Publish an event' }).click();
  expect(
    (await page.consoleMessages()).filter((message) => message.text() === 'reaction'),
  ).toHaveLength(1);
});

test('Back from an edited form asks once each time, and Stay keeps the draft', async ({
  page,
  releases,
}) => {
  await releases.fixture();
  await openAs(page, '/discover');
  await page.getByRole('link', { name: 'Open the form' }).click();
  await page.getByLabel('Draft').fill('Half a thought');
  const expectNoReload = await markPage(page);
  const prompt = page.getByRole('dialog', { name: 'Leave without saving?' });

  await page.evaluate(() => history.back());
  await prompt.getByRole('button', { name: 'Stay' }).click();
  await expect(prompt).toHaveCount(0);
  await expect(page).toHaveURL('/discover/form');
  await expect(page.getByLabel('Draft')).toHaveValue('Half a thought');

  await page.evaluate(() => history.back());
  await prompt.getByRole('button', { name: 'Leave' }).click();
  await expect(heading(page)).toHaveText('Fixture list');
  await expect(prompt).toHaveCount(0);
  await expectNoReload();
});

test('leaving with a dialog open leaves no mask or scroll lock, and the theme holds', async ({
  page,
  releases,
}) => {
  await releases.fixture();
  await openAs(page, '/customers');
  await (await openProfilePopup(page)).getByRole('button', { name: 'Dark' }).click();
  await page.keyboard.press('Escape');
  await goToMenu(page, 'Discover');
  await page.getByRole('link', { name: 'Open the form' }).click();
  await page.getByRole('button', { name: 'Open the dialog' }).click();
  await expect(page.locator('.ant-modal-mask')).toBeVisible();

  await page.evaluate(() => history.go(-2));
  await expect(heading(page)).toHaveText('Customers');
  await expect(page.locator('.ant-modal-mask')).toHaveCount(0);
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'visible');
  await expect(page.locator('.ant-input-affix-wrapper')).toHaveCSS(
    'background-color',
    'rgb(22, 32, 42)',
  );
});
