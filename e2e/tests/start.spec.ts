import { startPortal } from '../support/portal';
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
