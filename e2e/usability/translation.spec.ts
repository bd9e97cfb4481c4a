import { goToMenu, heading, openAs, tableRows } from '../support/actions';
import { watchConsole } from '../support/inspect';
import { expect, test } from '../support/test';

/** As a browser does it: each text, present and future, gives way to two nested font elements. */
function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, style, script, textarea'))
        continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).textContent = text.data;
      text.before(outer);
      text.remove();
    }
  }
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}

test('a translated page goes on updating, and shows no stale text', async ({ page }) => {
  await openAs(page, '/customers');
  await expect(tableRows(page)).toHaveCount(20);
  const consoleErrors = watchConsole(page);
  await page.evaluate(translatePage);
  await expect(heading(page).locator('font font')).toHaveText('Customers');

  await page.getByPlaceholder('Search name').fill('marina');
  await expect(tableRows(page)).toHaveText([/Anchor Point Marina/]);
  await expect(page.getByText('1–1 of 1', { exact: true })).toBeVisible();

  // The chart's reading and the store's cart change texts that stand beside other nodes.
  await goToMenu(page, 'Dashboard');
  const chart = page.getByRole('slider', { name: 'Fleet health' });
  await chart.press('Home');
  const [day] = (await chart.getAttribute('aria-valuetext')).split(':');
  await expect(page.getByRole('region', { name: 'Fleet health' })).toContainText(day);

  await goToMenu(page, 'License Store');
  await page.getByRole('button', { name: 'Add Core AI, 3 years to the cart' }).click();
  await page.getByLabel('Quantity of Core AI, 3 years').fill('60');
  await expect(page.getByLabel('Total')).toHaveText('$16,758.00');
  await page.getByRole('button', { name: /^Remove Core AI/ }).click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();

  await goToMenu(page, 'Device Health Alerts');
  await tableRows(page).first().getByRole('checkbox').check();
  await tableRows(page).last().getByRole('checkbox').check();
  await expect(page.getByText('2 selected')).toBeVisible();
  expect(consoleErrors).toEqual([]);
});
