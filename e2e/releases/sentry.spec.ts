import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { heading, openAs, PASSWORD, submitLogin } from '../support/actions';
import { startPortal } from '../support/portal';
import { expect, test } from '../support/release-test';

test('Sentry is not fetched without a DSN', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const report = page.waitForResponse(/error_reports/);
  await openAs(page, '/customers?stage=nonsense');
  await report;
  expect(fetched.filter((url) => url.includes('sentry'))).toEqual([]);
});

test('with a DSN, errors go to Sentry with their tags and a replay, and without secrets', async ({
  browser,
}) => {
  let received = '';
  const sentry = createServer(async (request, response) => {
    const body = await text(request);
    received += body;
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end('{}');
  });
  await once(sentry.listen(0, '127.0.0.1'), 'listening');
  const portal = await startPortal({
    SENTRY_DSN: `http://key@127.0.0.1:${sentry.address().port}/1`,
  });
  const page = await browser.newPage({ baseURL: portal.url });
  try {
    await page.goto('/login');
    await submitLogin(page, { username: 'locked' });
    await expect.poll(() => received).toContain('Your account is locked.');
    await submitLogin(page);
    await expect(heading(page)).toHaveText('Discover');
    await expect.poll(() => received, { timeout: 60_000 }).toContain('"type":"replay_event"');

    expect(received).toMatch(/"tag":"API","remote":"remote-auth","remote_version":"\w+"/);
    expect(received).not.toContain(PASSWORD);
    expect(received).not.toMatch(/eyJ[\w-]+\.[\w-]+\./);
  } finally {
    await page.close();
    await portal.stop();
    sentry.close();
  }
});
