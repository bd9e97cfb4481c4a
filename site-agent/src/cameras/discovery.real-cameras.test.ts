import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually, sourceAt } from '../testing/monitor-rig';
import { createTestNetwork } from '../testing/namespaces';
import { WRONG_HOST } from '../testing/rtsp-camera';

const [FIRST, SECOND, THIRD, OTHER_NETWORK] = [
  '192.0.2.11',
  '192.0.2.12',
  '192.0.2.13',
  '198.51.100.11',
];
const addressOf = (host) => `http://${host}/onvif/device_service`;

let network, agent, cameras, stateDir;
beforeEach(() => {
  network = createTestNetwork();
  ({ agent, cameras } = network);
  stateDir = mkdtempSync(path.join(tmpdir(), 'cameras-'));
});
afterEach(() => {
  network.close();
  rmSync(stateDir, { recursive: true });
});

const isAt = (host) =>
  eventually(async () =>
    expect(await agent.call('reports')).toMatchObject({
      cameras: [{ online: true, video_loss: false, health: { address: host } }],
      sources: [{ report: { outcome: 'connected', address: addressOf(host) } }],
    }),
  );

test('finds cameras on every interface, and sends nothing when it is off or stopped', async () => {
  await cameras.call('startCamera', FIRST, { claimedHost: WRONG_HOST });
  await cameras.call('startCamera', OTHER_NETWORK, { model: 'TC-200' });
  await agent.call('startMonitor', stateDir, false);
  expect(await agent.call('discover')).toEqual([]);
  await agent.call('startMonitor', stateDir, true);
  expect(await agent.call('discoverAndStop')).toEqual([]);
  expect(await cameras.call('probesHeard')).toBe(0);

  expect(await agent.call('discover')).toEqual([
    { address: addressOf(FIRST), name: 'Front door', model: 'TC-100' },
    { address: addressOf(OTHER_NETWORK), name: 'Front door', model: 'TC-200' },
  ]);
});

test.each([
  ['a twin with the same serial and endpoint reference', { mac: '02:00:00:00:00:02' }, 'secret'],
  [
    'a unit with another password',
    { mac: '02:00:00:00:00:02', endpoint: 'urn:uuid:other' },
    'other',
  ],
])('follows a camera whose address goes to %s, and remembers where', async (_, other, password) => {
  const unit = { serial: 'SAME', mac: '02:00:00:00:00:01', endpoint: 'urn:uuid:door' };
  const source = sourceAt(addressOf(FIRST), { serial: unit.serial, mac: unit.mac });
  await cameras.call('startCamera', FIRST, unit);
  await agent.call('startMonitor', stateDir, true);
  await agent.call('watch', [source], 1);
  await isAt(FIRST);

  await cameras.call('stopCamera', FIRST);
  await cameras.call('startCamera', FIRST, { ...unit, ...other }, { password });
  await cameras.call('startCamera', SECOND, { ...unit, mac: '02:00:00:00:00:03' });
  await cameras.call('startCamera', THIRD, unit);
  await isAt(THIRD);

  await agent.call('startMonitor', stateDir, false);
  await agent.call('watch', [source], 1);
  await isAt(THIRD);
});

test('an independent client, onvif-util, reads the test camera', async () => {
  await cameras.call(
    'startCamera',
    FIRST,
    { serial: 'TC12345', clockOffsetSeconds: -3600 },
    { allowsRepeatedNonces: true },
  );
  const login = ['onvif-util', '-u', 'admin', '-p', 'secret', FIRST];
  const output = agent.run(login, 'get profiles\nget rtsp 1\nquit\n');
  expect(output).toContain('TC12345');
  expect(output).toContain('main_0');
  expect(output).toMatch(/rtsp:\/\/192\.0\.2\.11:\d+\/main\s/);
});
