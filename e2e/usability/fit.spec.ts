import { goToMenu, heading, openAs, tableRows } from '../support/actions';
import { expectChineseLabels } from '../support/chinese';
import { tableOverflow, useWideFont } from '../support/fit';
import { settled } from '../support/screens';
import { expect, test } from '../support/test';

const WHOLE = { ratio: 1 };
/** Three lines of text would need 70 px in a table, and four would need 106 px on a card. */
const TWO_LINE_ROW_PX = 60;
const THREE_LINE_CARD_PX = 100;

const tallest = (rows) =>
  rows.evaluateAll((all) => Math.max(...all.map((row) => row.getBoundingClientRect().height)));

test('the alert screen works on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openAs(page, '/alerts');
  const items = page.getByRole('list', { name: 'Device Health Alerts' }).getByRole('listitem');
  await expect(items.nth(1)).toBeVisible();
  await useWideFont(page);

  await test.step('two alerts fit below the banner, whose close button suits a finger', async () => {
    await expect(items.nth(0)).toBeInViewport(WHOLE);
    await expect(items.nth(1)).toBeInViewport(WHOLE);
    expect(await tallest(items.locator('> :last-child'))).toBeLessThan(THREE_LINE_CARD_PX);
    const close = page.getByRole('note').getByRole('button', { name: 'Close' });
    expect(await close.boundingBox()).toMatchObject({ width: 44, height: 44 });
  });

  await test.step('the filters unfold, and each calendar stays on screen', async () => {
    await expect(page.getByRole('combobox')).toHaveCount(0);
    await page.getByRole('button', { name: 'Filters' }).click();
    await page.getByRole('combobox', { name: 'Time', exact: true }).click();
    await page.getByTitle('Custom range').click();
    for (const end of ['Start date', 'End date']) {
      await page.getByPlaceholder(end).click();
      const calendar = page.locator('.ant-picker-dropdown:visible');
      await expect(calendar).toHaveCount(1);
      await expect(calendar).toBeInViewport(WHOLE);
      if (end === 'End date') await expectChineseLabels(page, 'the calendar');
      await page.keyboard.press('Escape');
      await expect(calendar).toHaveCount(0);
    }
  });
});

test('the densest screens fit 1280 px in a wide font', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openAs(page, '/alerts');
  await expect(tableRows(page).first()).toBeVisible();
  await useWideFont(page);
  expect(await tableOverflow(page)).toBe(0);
  expect(await tallest(tableRows(page))).toBeLessThan(TWO_LINE_ROW_PX);

  for (const path of [
    ['Customers'],
    ['Customer Subscription', 'Payment History'],
    ['Customer Subscription', 'Month End'],
    ['Org Settings', 'Users'],
  ]) {
    await goToMenu(page, ...path);
    await expect(heading(page)).toHaveText(path.at(-1));
    await expect(tableRows(page).first()).toBeVisible();
    expect(await tableOverflow(page), path.at(-1)).toBe(0);
  }
  const email = page.getByRole('link').filter({ hasText: 'admin@harborlight.example' });
  expect(await email.evaluate((link) => link.scrollWidth - link.clientWidth)).toBe(0);

  await goToMenu(page, 'Dashboard');
  const card = (name) => page.getByRole('main').getByRole('link', { name, exact: true });
  await expect(card('Restricted Access')).toBeVisible();
  await settled(page);
  const [first, last] = [card('Sites'), card('Restricted Access')];
  expect((await last.boundingBox()).y).toBe((await first.boundingBox()).y);
});
