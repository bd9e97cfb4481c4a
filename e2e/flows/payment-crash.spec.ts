import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { buildGateway, GATEWAY_BUNDLE } from '@portal/tooling/build-gateway';
import { launch, stop } from '@portal/tooling/processes';
import { PASSWORD } from '../support/actions';
import { temporaryDirectory, testSettings } from '../support/portal';
import { expect, test } from '../support/test';

const API = '/cf/v1/dealer-management';

async function startGateway(dataDir) {
  const env = { ...testSettings(dataDir), DEMO: '1', LOG_LEVEL: 'error' };
  const child = launch(process.execPath, [GATEWAY_BUNDLE], {
    env,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const [{ port }] = await once(child, 'message');
  return { child, url: `http://127.0.0.1:${port}` };
}

test('a gateway that is killed right after a payment delivers its licenses once', async ({
  request,
}) => {
  test.slow();
  const dataDir = temporaryDirectory();
  await buildGateway();
  let gateway = await startGateway(dataDir);
  const call = async (path, options = {}) =>
    (await (await request.fetch(gateway.url + path, options)).json()).ret;

  try {
    const data = { tpp: 'TP1234567', username: 'admin', password: PASSWORD };
    await call('/auth/', { method: 'POST', data });
    const order = await call(`${API}/orders`, {
      method: 'POST',
      headers: { 'Idempotency-Key': 'before-the-crash' },
      data: { items: [{ sku: 'CORE-1Y', quantity: 60 }] },
    });
    await request.post(gateway.url + new URL(order.payment_url).pathname, {
      form: { outcome: 'paid' },
      maxRedirects: 0,
    });
    await stop(gateway.child, 'SIGKILL');

    gateway = await startGateway(dataDir);
    await expect
      .poll(() => call(`${API}/orders/${order.id}`))
      .toMatchObject({ state: 'completed' });
    expect((await call(`${API}/licenses?orderId=${order.id}`)).total).toBe(60);
  } finally {
    await stop(gateway.child);
    rmSync(dataDir, { recursive: true, force: true });
  }
});
