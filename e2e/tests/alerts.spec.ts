import { heading, menu, openAs, tableRows } from '../support/actions';
import { post } from '../support/customers';
import { expect, test } from '../support/test';

test('a tab that loses its websocket catches up when it reconnects', async ({ page }) => {
  const network = { isUp: true, socket: undefined };
  await page.routeWebSocket('/ws', (socket) => {
    if (!network.isUp) return socket.close();
    network.socket = socket;
    socket.connectToServer();
  });
  // No other test reads this dealer's alerts.
  await openAs(page, '/alerts?state=unread', { tpp: 'TP7654321' });
  const badge = menu(page).getByRole('link', { name: 'Device Health Alerts' }).getByText(/^\d+$/);
  const id = await tableRows(page).first().getAttribute('data-row-key');
  const row = page.locator(`tr[data-row-key="${id}"]`);
  const before = await tableRows(page).count();
  await expect(badge).toHaveText(String(before));
  await expect.poll(() => network.socket).toBeDefined();

  network.isUp = false;
  await network.socket.close();
  await post(page, 'alerts/snooze', { ids: [id], minutes: 60 });
  await expect(row).toBeVisible();
  network.isUp = true;
  await expect(row).toBeHidden();
  await expect(badge.filter({ hasText: String(before) })).toBeHidden();

  await post(page, 'alerts/snooze', { ids: [id], minutes: 0 });
  await expect(badge).toHaveText(String(before));
  await row.getByRole('link').first().click();
  await expect(page).toHaveURL(`/alerts/${id}`);
  await expect(page.getByText('Snooze ended').first()).toBeVisible();
});

test("a customer's monthly report prints without the portal around it", async ({ page }) => {
  await openAs(page, '/alerts?state=resolved');
  await tableRows(page).locator('a[href^="/customers/"]').first().click();
  await page.getByRole('link', { name: 'Monthly health report' }).click();
  await expect(page.getByRole('article')).toContainText('Harborlight Security');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toBeVisible();
  for (const part of [menu(page), heading(page), page.getByRole('button', { name: 'Print' })])
    await expect(part).toBeHidden();
});
