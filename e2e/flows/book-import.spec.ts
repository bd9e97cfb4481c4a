import { randomUUID } from 'node:crypto';
import { choose, openAs, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

test('a book is imported as the user says it reads, updated, and then invited', async ({
  page,
}) => {
  const tag = randomUUID().slice(0, 8);
  const kind = `Eye ${tag.replace(/\d/g, 'x')}`;
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true });
  const upload = (city) =>
    page.getByLabel('File to import').setInputFiles({
      name: 'book.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(
        [
          `Customer,Contact,Email,City,Site,Tag ${tag},Type,Colour`,
          `North ${tag},Ann,ann@${tag}.example,${city},Shop,N1,${kind},white`,
          `South ${tag},Bo,bo@${tag}.example,Elko,Shop,S1,${kind},black`,
        ].join('\n'),
      ),
    });
  await openAs(page, '/customers');
  await page.getByRole('link', { name: 'Import', exact: true }).click();

  await upload('Reno');
  await expect(page.getByText(`Not read: Tag ${tag}, Colour`)).toBeVisible();
  await expect(button('Import')).toBeDisabled();
  await page.getByLabel(`Tag ${tag}`).fill('Serial');
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 rows have errors')).toBeVisible();
  const download = page.waitForEvent('download');
  await button('Download the rows with errors').click();
  expect((await download).suggestedFilename()).toBe('rows-with-errors.csv');
  await choose(page, `Kind for "${kind}"`, 'Camera');
  await button('Made by Kestrel').click();
  await button('Import').click();
  await expect(
    page.getByText('Imported: 2 new customers, 2 new sites, and 2 new devices.'),
  ).toBeVisible();

  await page.reload();
  await upload('Sparks');
  await expect(page.getByText('City: Reno in the portal, Sparks in the file')).toBeVisible();
  await page.getByLabel('Update the portal from the row that differs').check();
  await button('Import').click();
  await expect(page.getByText('Imported: 1 updated record.')).toBeVisible();

  await page.goto(`/customers?q=${tag}`);
  await expect(tableRows(page).first()).toContainText('Sparks');
  await tableRows(page).first().getByRole('checkbox').check();
  await button('Invite or remind').click();
  await expect(page.getByLabel('Invite 1 customer')).toBeChecked();
  await button('Send', page.getByRole('dialog')).click();
  await expect(tableRows(page).filter({ hasText: 'Invite Pending' })).toHaveText([/North/]);
});
