import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { startOnvifCamera } from '@portal/site-agent/testing/onvif-camera';
import { freePort } from '@portal/tooling/free-port';
import { startTcpProxy } from '../faults/tcp-proxy';
import { signIn } from '../support/actions';
import { CAMERA_LOGIN, test } from '../support/agent-test';
import { createCustomer, post } from '../support/customers';
import { API } from '../support/devices';
import { expect } from '../support/test';

const SLOW = { timeout: 60_000 };

let customer, code, get;

test.beforeEach(async ({ page }) => {
  await signIn(page);
  customer = await createCustomer(page);
  ({ code } = await post(page, `sites/${customer.siteId}/pairing_codes`));
  get = async (address) => (await (await page.request.get(`${API}/${address}`)).json()).ret;
});

const devices = async (kind) =>
  (await get(`devices?customerId=${customer.id}&kind=${kind}`)).results;
const withLogin = (url) =>
  url.replace('//', `//${CAMERA_LOGIN.username}:${CAMERA_LOGIN.password}@`);

test('it carries on after being killed, and after the portal was out of reach', async ({
  portal,
  computer,
  media,
}) => {
  test.slow();
  await media.publish('yard');
  const proxy = await startTcpProxy(portal.url);
  const args = ['--portal', proxy.url, '--code', code, '--camera', withLogin(media.url('yard'))];
  const first = computer.start(args);
  await expect.poll(() => devices('camera'), SLOW).toMatchObject([{ status: 'online', mac: null }]);
  const second = computer.start(args);
  await expect.poll(second.output).toContain('Another agent is running');

  await first.kill('SIGKILL');
  proxy.disconnectOn = { statement: /./, isDelivered: false };
  await media.unpublish('yard');
  const third = computer.start(args);
  await expect.poll(third.output).toContain('The agent keeps trying');
  proxy.disconnectOn = undefined;
  await expect.poll(() => devices('camera'), SLOW).toMatchObject([{ status: 'video_loss' }]);
  expect(await devices('bridge')).toMatchObject([{ status: 'online' }]);

  for (const name of ['.', ...readdirSync(computer.stateDir, { recursive: true })]) {
    const file = path.join(computer.stateDir, name);
    if (name !== 'agent.lock') expect([name, statSync(file).mode & 0o077]).toEqual([name, 0]);
    if (statSync(file).isFile()) expect(readFileSync(file, 'utf8')).not.toContain('p@ss');
  }
  await third.kill();
  proxy.close();
});

test('it upgrades itself, restarts a camera, and stops once its bridge is removed', async ({
  page,
  portal,
  computer,
}) => {
  const served = readFileSync(computer.program, 'utf8');
  computer.outdate();
  const camera = await startOnvifCamera({ streams: ['rtsp://127.0.0.1:1/none'] });
  const address = camera.url.replace('//', '//admin:secret@');
  const agent = computer.start(['--portal', portal.url, '--code', code, '--camera', address]);
  const servers = async () => (await get(`servers?customerId=${customer.id}`)).results;
  await expect.poll(servers).toMatchObject([{ state: 'available' }]);

  const [bridge] = await servers();
  await post(page, 'upgrades', { device_ids: [bridge.id] });
  await expect.poll(agent.output).toContain(`Upgraded to ${bridge.latest_firmware}`);
  await expect
    .poll(servers)
    .toMatchObject([{ state: 'up_to_date', upgrade: { state: 'succeeded' } }]);
  expect(readFileSync(computer.program, 'utf8') === served).toBe(true);

  await expect
    .poll(() => devices('camera'))
    .toMatchObject([{ serial: camera.serial, online: true }]);
  const [{ id }] = await devices('camera');
  await post(page, `devices/${id}/restart`);
  await expect.poll(() => get(`devices/${id}`)).toMatchObject({ restart: { state: 'succeeded' } });
  expect(camera.restarts).toBe(1);

  await page.request.delete(`${API}/devices/${bridge.id}?connected_devices=1`);
  await expect.poll(agent.exitCode).toBe(78);
  expect(agent.output()).toContain('Get a new code');
  await camera.close();
});

test('it says what to do about each mistake, and none of them uses up the code', async ({
  page,
  portal,
  computer,
}) => {
  async function messageFor(args, environment) {
    const agent = computer.start(args, environment);
    await expect.poll(agent.exitCode).toBeGreaterThan(0);
    return agent.output();
  }
  const at = (url) => ['--portal', url, '--code', code];
  const selfSigned = await startOnvifCamera({ https: true });
  const notAPortal = await startOnvifCamera();

  expect(await messageFor([])).toContain('choose "Connect this site"');
  expect(await messageFor([], { LC_ALL: 'zh_CN.UTF-8' })).toContain('连接此站点');
  expect(await messageFor(at(portal.url), { PATH: '' })).toContain('apt install ffmpeg');
  expect(await messageFor(at(`http://127.0.0.1:${await freePort()}`))).toContain('Nothing answers');
  expect(await messageFor(at(notAPortal.url))).toContain('not as the portal does');
  expect(await messageFor(at(selfSigned.url))).toContain('NODE_EXTRA_CA_CERTS');
  expect(await messageFor([...at(portal.url), '--camera', 'file:///x'])).toContain(
    'Camera 1 has no',
  );
  expect(await messageFor(['--portal', portal.url, '--code', 'AAAA-2222'])).toContain('not known');
  await Promise.all([selfSigned.close(), notAPortal.close()]);

  const key = { kty: 'EC', crv: 'P-256', x: 'x'.repeat(43), y: 'y'.repeat(43) };
  const data = { code, public_key: key, hostname: 'another' };
  await expect(await page.request.post('/device/v1/pairings', { data })).toBeOK();
  expect(await messageFor(at(portal.url))).toContain('already been used. Get a new one');
});
