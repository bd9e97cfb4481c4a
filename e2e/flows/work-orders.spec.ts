import { choose, heading, openAs } from '../support/actions';
import { API, createCustomerWithSite } from '../support/devices';
import { expect, test } from '../support/test';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function call(page, method, address, data) {
  const reply = await page.request[method](`${API}/${address}`, { data });
  expect(reply.ok(), await reply.text()).toBe(true);
  return (await reply.json()).ret;
}
const userNamed = async (page, username) =>
  (await call(page, 'get', `technicians?q=${username}@`)).results[0];

test('a dispatcher makes work at a site, and plans it by keyboard and by dragging', async ({
  page,
}) => {
  await openAs(page, '/healthz');
  const { siteId } = await createCustomerWithSite(page.request);
  await page.goto(`/customers/sites/${siteId}`);
  await page.getByRole('link', { name: 'New work order' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Work', { exact: true }).fill(`Aim ${siteId}`);
  await choose(page, 'Priority', 'Urgent', dialog);
  await button(dialog, 'Create').click();
  await expect(heading(page)).toHaveText(`Aim ${siteId}`);
  const other = await call(page, 'post', 'work_orders', {
    site_id: siteId,
    title: `Clean ${siteId}`,
    priority: 'urgent',
  });

  await page.goto(`/work-orders/board?day=${2100 + (parseInt(siteId, 16) % 800)}-03-02`);
  const board = page.getByRole('region', { name: 'Board' });
  const handle = page.getByRole('button', { name: `Aim ${siteId}` });
  await handle.focus();
  for (const key of ['Enter', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  const cell = board.locator('tbody tr').nth(1).locator('td').nth(1);
  await expect(cell).toContainText(`Aim ${siteId}`);
  await expect(handle).toBeFocused();

  await page
    .locator(`[data-row-key="${other.id}"]`)
    .dragTo(cell, { sourcePosition: { x: 20, y: 8 } });
  await expect(cell.getByText('Clash', { exact: true })).toHaveCount(2);
  await handle.focus();
  for (const key of ['Enter', 'Delete']) await page.keyboard.press(key);
  await expect(cell.getByText('Clash', { exact: true })).toHaveCount(0);
  await call(page, 'post', `work_orders/${other.id}/cancel`, {});
});

test("a technician's day on a phone, with the signal gone in the middle", async ({
  page: desk,
  browser,
  baseURL,
}) => {
  await openAs(desk, '/healthz');
  const { siteId } = await createCustomerWithSite(desk.request);
  await call(desk, 'put', `sites/${siteId}`, {
    name: 'Cellar',
    address: '1 Pier Road',
    timezone: 'UTC',
    notes: 'Key at the bar',
  });
  const assignee_id = (await userNamed(desk, 'noah')).id;
  const job = (title) =>
    call(desk, 'post', 'work_orders', {
      site_id: siteId,
      title: `${title} ${siteId}`,
      assignee_id,
      starts_at: new Date().toISOString(),
    });
  const [first, second] = [await job('Rewire'), await job('Refocus')];
  const timelineOf = async ({ id }) =>
    (await call(desk, 'get', `work_orders/${id}`)).timeline.slice(3);

  const phone = await browser.newContext({
    baseURL,
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    locale: 'en-US',
  });
  const page = await phone.newPage();
  const dialog = page.getByRole('dialog');
  async function fillIn(action, fields, submit = 'Save') {
    await button(page, action).click();
    for (const [label, text] of Object.entries(fields))
      await dialog.getByLabel(label, { exact: true }).fill(text);
    if (action === 'Get signature') await dialog.getByRole('img', { name: 'Signature' }).click();
    await button(dialog, submit).click();
    await expect(dialog).toBeHidden();
  }

  await test.step('set off, with a signal', async () => {
    await openAs(page, '/my-jobs', { username: 'noah' });
    await expect(page.getByText('These work without a signal too.')).toBeVisible();
    const card = page.locator(`[data-row-key="${first.id}"]`);
    await expect(card).toContainText('Key at the bar');
    await expect(card.getByRole('link', { name: 'Directions' })).toHaveAttribute(
      'href',
      /1\+Pier\+Road/,
    );
    await card.getByRole('link', { name: first.title }).click();
    await button(page, 'On my way').click();
    await expect.poll(() => timelineOf(first)).toMatchObject([{ type: 'on_the_way' }]);
  });

  await test.step('record the visit in the cellar, across a reload', async () => {
    await phone.setOffline(true);
    await button(page, "I'm on site").click();
    await fillIn('Add note', { Note: 'Chewed cable' });
    await page.reload();
    await expect(page.getByText('Chewed cable')).toBeVisible();
    await page
      .getByLabel('Add photo')
      .setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: await page.screenshot() });
    await expect(page.getByAltText('Photo of the visit')).toBeVisible();
    await fillIn('Add time', { 'Minutes worked': '40' });
    await fillIn('Add part', { Part: 'Cable' });
    await fillIn('Get signature', { "Customer's name": 'Pat' });
    await fillIn('Finish', { 'What was done': 'New cable' }, 'Close work order');
  });

  await test.step('begin a job that is cancelled meanwhile', async () => {
    await call(desk, 'post', `work_orders/${second.id}/cancel`, {});
    await page.goto('/my-jobs');
    await page.getByRole('link', { name: second.title }).click();
    await fillIn('Add note', { Note: 'Lens is cracked' });
    await page.getByRole('link', { name: 'My Jobs' }).click();
    await expect(page.getByText('8 entries are safe on this device')).toBeVisible();
  });

  await test.step('send it all, once', async () => {
    await phone.setOffline(false);
    await expect(page.getByText('1 entry was for a job that had been closed')).toBeVisible();
    await page.reload();
    await expect(heading(page)).toHaveText('My Jobs');
    expect((await timelineOf(first)).map(({ type }) => type)).toEqual([
      'on_the_way',
      'on_site',
      'note',
      'photo',
      'time',
      'part',
      'signature',
      'done',
    ]);
    expect(await timelineOf(second)).toMatchObject([
      { type: 'cancelled' },
      { text: 'Lens is cracked', is_late: true },
    ]);
  });

  await test.step('sign out, which leaves nothing on the phone', async () => {
    await page.getByRole('button', { name: 'Open the menu' }).click();
    await page.getByRole('button', { name: /noah/ }).click();
    await button(page, 'Sign out').click();
    await expect(page).toHaveURL(/login/);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  });
  await phone.close();
});
