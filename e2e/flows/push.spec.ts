import { findChromium } from '@portal/tooling/checks/chromium';
import { expect, test } from '../support/test';

// The headless shell shows no notifications.
test.use({ launchOptions: { executablePath: findChromium() } });

test('the portal is installable, and its service worker shows a push', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['notifications']);
  await page.goto('/login');
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/service-worker.js');
    await navigator.serviceWorker.ready;
  });
  // Straight into the worker, with no push service in between.
  const message = {
    origin: new URL(page.url()).origin,
    registrationId: await registered,
    data: JSON.stringify({ title: 'Site down', tag: 'a' }),
  };
  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title }) => title);
    });
  // A browser that has just started sometimes loses one. Its tag makes a repeat replace the first.
  await expect(async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', message);
    await expect.poll(shown, { timeout: 2000 }).toEqual(['Site down']);
  }).toPass({ timeout: 30_000 });
});
