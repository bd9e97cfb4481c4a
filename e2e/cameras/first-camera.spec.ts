import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Account } from '@portal/site-agent/testing/account';
import { startOnvifCamera } from '@portal/site-agent/testing/onvif-camera';
import { heading, openAs, tableRows } from '../support/actions';
import { CAMERA_LOGIN, test } from '../support/agent-test';
import { createCustomer } from '../support/customers';
import { expect } from '../support/test';

const SLOW = { timeout: 60_000 };

test('from a pairing code to an online camera, a stopped stream, its alert and recovery', async ({
  page,
  portal,
  computer,
  media,
}) => {
  test.slow();
  const { username, password } = CAMERA_LOGIN;
  await media.publish('door');
  const camera = await startOnvifCamera({
    account: new Account(username, password),
    streams: [media.url('door')],
  });
  const sent = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));

  await openAs(page, '/customers');
  const customer = await createCustomer(page);
  await page.goto(`/customers/sites/${customer.siteId}`);
  await page.getByRole('button', { name: 'Connect this site' }).first().click();
  const dialog = page.getByRole('dialog');
  const code = await dialog.getByTestId('pairing-code').innerText();
  await expect(dialog).toContainText(`node site-agent.mjs --portal ${portal.url} --code ${code}`);
  const agent = computer.start(['--portal', portal.url, '--code', code]);
  await expect(dialog.getByRole('status').first()).toContainText('Online');

  await dialog.getByLabel('Add by address').fill(camera.url);
  await dialog.getByLabel('Camera username').fill(username);
  await dialog.getByLabel('Camera password').fill('mistyped');
  await dialog.getByRole('button', { name: 'Add cameras' }).click();
  const source = dialog.locator('[data-row-key]');
  await expect(source).toContainText('Password refused');
  await source.getByRole('checkbox').check();
  await dialog.getByLabel('Camera password').fill(password);
  await dialog.getByRole('button', { name: 'Add cameras' }).click();
  await expect(source).toContainText(camera.serial);
  await source.getByRole('link').click();

  const main = page.getByRole('main');
  await expect(heading(page)).toContainText('TC-100');
  await expect(main).toContainText('H.264');
  await expect(main).toContainText('1920 × 1080');
  await page.getByRole('button', { name: 'Take snapshot' }).click();
  await expect(main.locator('img[src*="/snapshot"]')).toHaveJSProperty('naturalWidth', 640, SLOW);

  await media.unpublish('door');
  await expect(main).toContainText('Video loss', SLOW);
  await page.goto(`/alerts?view=all&customerId=${customer.id}`);
  await expect(tableRows(page)).toContainText(['Video loss'], SLOW);
  await media.publish('door');
  await expect(tableRows(page)).toContainText(['Resolved'], SLOW);

  const gatewayLog = readFileSync(path.join(portal.dataDir, 'gateway.log'), 'utf8');
  for (const text of [sent.join(), gatewayLog, agent.output()])
    expect(text).not.toMatch(/mistyped|p(@|%40)ss/);
  await camera.close();
});
