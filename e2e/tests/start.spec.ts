import { rmSync } from 'node:fs';
import { startPortal, temporaryDirectory } from '../support/portal';
import { expect, test } from '../support/test';

test('a second start on the same DATA_DIR stops, and harms nothing', async ({ request }) => {
  await expect(startPortal({ DATA_DIR: process.env.PORTAL_DATA_DIR })).rejects.toThrow(
    /Exited with 1:\s+A portal is already running on .* set DATA_DIR/,
  );
  expect((await request.get('/healthz')).status()).toBe(200);
});

test('a start on a busy port stops, and harms nothing', async ({ request, baseURL }) => {
  const { port } = new URL(baseURL);
  await expect(startPortal({ PORT: port })).rejects.toThrow(
    new RegExp(`Exited with 1:\\s+Port ${port} is in use`),
  );
  expect((await request.get(`http://127.0.0.1:${port}/healthz`)).status()).toBe(200);
});

test('GATEWAY_URL uses another gateway, and what is built is not built again', async ({
  request,
  baseURL,
}) => {
  const portal = await startPortal({ GATEWAY_URL: baseURL });
  try {
    expect(portal.output).not.toContain('Building');
    expect((await request.get(`${portal.url}/healthz`)).status()).toBe(200);
  } finally {
    await portal.stop();
  }
});

test('after a crash, starts at the same moment leave exactly one portal on the DATA_DIR', async ({
  baseURL,
}) => {
  const settings = { DATA_DIR: temporaryDirectory(), GATEWAY_URL: baseURL };
  await (await startPortal(settings)).crash();

  const starts = await Promise.allSettled([1, 2, 3, 4].map(() => startPortal(settings)));
  const started = starts.flatMap(({ value }) => value ?? []);
  try {
    const isUp = ({ url }) =>
      fetch(`${url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    // Should two remove the stale lock at once, the one that lost it stops at its next renewal.
    await expect
      .poll(async () => (await Promise.all(started.map(isUp))).filter(Boolean))
      .toHaveLength(1);
    const refusals = starts.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).toContainEqual(expect.stringContaining('A portal is already running'));
  } finally {
    await Promise.all(started.map((portal) => portal.stop()));
    rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
});
