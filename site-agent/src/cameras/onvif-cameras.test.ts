import { operations } from '@portal/shared-contracts/operations';
import { Account } from '../testing/account';
import { afterMoreChecks, eventually, MonitorRig, sourceAt } from '../testing/monitor-rig';
import { WRONG_HOST } from '../testing/rtsp-camera';

const INTERVAL = 0.1;
const DAY = 86_400;

let rig;
const reports = (expected) => eventually(() => expect(rig.report()).toMatchObject(expected));
const finds = (expected) => eventually(() => expect(rig.finding()).toMatchObject(expected));

beforeEach(() => (rig = new MonitorRig()));
afterEach(() => rig.close());

const PLAYING = { online: true, video_loss: false };

test('describes a source before it has cameras, and checks them as they arrive', async () => {
  const camera = await rig.startCamera({
    serial: '000123',
    cardFailed: false,
    recordingDays: 12.5,
  });
  const source = sourceAt(camera.url);
  rig.monitor.watch([{ ...source, cameras: [] }], 60);
  await finds({ outcome: 'connected' });
  expect(rig.finding()).toEqual({
    address: camera.url,
    revision: 1,
    outcome: 'connected',
    manufacturer: 'Testcam',
    model: 'TC-100',
    firmware: '1.10',
    serial: '000123',
    mac: camera.mac,
    channels: [{ channel: 'source1', name: 'Input 1' }],
  });

  rig.monitor.watch([source], 60);
  expect(rig.report()).toEqual({ serial: 'CAM', online: null });
  await eventually(() =>
    expect(rig.report()).toEqual({
      serial: 'CAM',
      ...PLAYING,
      firmware: '1.10',
      storage: { state: 'normal', fault: false },
      health: {
        address: '127.0.0.1',
        codec: 'H.264',
        width: 1920,
        height: 1080,
        clock_drift_seconds: 0,
        recording_days: 12.5,
      },
      capabilities: ['snapshot', 'accept_view', 'restart'],
    }),
  );
  expect(camera.rtsp.requests).toContain('PLAY one');
  await eventually(() => expect(camera.rtsp.requests).toContain('TEARDOWN one'));
  expect(camera.requests).toContain('Unsubscribe');
});

test.each([
  ['its clock is months behind', { clockOffsetSeconds: -200 * DAY }],
  [
    'its wrong clock needs a login to be read',
    { clockOffsetSeconds: 90 * DAY, clockNeedsLogin: true },
  ],
  ['it takes only digest with MD5', { auth: 'MD5' }],
  ['it takes only digest with SHA-256', { auth: 'SHA-256' }],
  ["its addresses name a host that it doesn't have", { claimedHost: WRONG_HOST }],
  ['its password holds signs', { password: 'p@ss#1%:x<&"' }],
  ['its password holds signs, under digest', { password: 'p@ss#1%41:x', auth: 'SHA-256' }],
  ['its password is not ASCII', { password: '密码é' }],
  ['it offers only Media2', { media: 'media2' }],
  ['it offers both media services', { media: 'both' }],
  ['its HTTPS is self-signed', { https: true }],
  ['its serial is empty', { serial: '' }],
  ['it is older than GetServices', { unsupported: ['GetServices', 'GetEndpointReference'] }],
  ['its user may not read the network settings', { forbidden: ['GetNetworkInterfaces'] }],
  ['its event service hangs', { cardFailed: false, hangsOn: ['PullMessages'] }],
])('watches a camera although %s', async (_, quirks) => {
  const camera = await rig.startCamera(quirks);
  rig.monitor.watch([sourceAt(camera.url, { password: camera.account.password })], 60);
  await reports({ ...PLAYING, health: { address: '127.0.0.1', width: 1920 } });
  await finds({ outcome: 'connected' });
  expect(
    Math.abs(rig.report().health.clock_drift_seconds - camera.clockOffsetSeconds),
  ).toBeLessThan(3);
  expect(camera.account.wrongAttempts).toBe(0);
});

test('a clock that jumps between checks costs no attempt, and one that jumps within a check is no refusal', async () => {
  const camera = await rig.startCamera();
  const driftsBy = (days) =>
    eventually(() => expect(rig.report().health?.clock_drift_seconds / DAY).toBeCloseTo(days));
  const jumpAt = (operation, days) => {
    camera.onRequest = (name) => name === operation && (camera.clockOffsetSeconds = days * DAY);
  };
  rig.monitor.watch([sourceAt(camera.url)], INTERVAL);
  await driftsBy(0);

  jumpAt('GetSystemDateAndTime', -100);
  await driftsBy(-100);
  expect(camera.account.wrongAttempts).toBe(0);

  jumpAt('GetDeviceInformation', 50);
  await driftsBy(50);
  expect(camera.account.wrongAttempts).toBe(1);
  expect(rig.logs).toEqual([`${camera.url}: The camera answers.`]);
});

test('a recorder gives one camera for each channel, each with its own state', async () => {
  const recorder = await rig.startCamera({ channels: ['a', 'b', 'c'] });
  recorder.rtsp.streams = { a: 'hung', b: 'missing' };
  const cameras = ['', 'source2', 'source3', 'gone'].map((channel) => ({
    serial: `CAM-${channel}`,
    channel,
    picture_check: false,
  }));
  rig.monitor.watch([sourceAt(recorder.url, { cameras })], 1);
  await finds({ channels: [1, 2, 3].map((number) => ({ channel: `source${number}` })) });
  expect(rig.monitor.cameraReports()).toMatchObject(
    [true, true, false, true].map((video_loss) => ({ online: true, video_loss })),
  );
  expect(rig.report().capabilities).not.toContain('restart');
  await expect(rig.monitor.restart('CAM-source3')).rejects.toThrow("can't be restarted");
});

test('a camera whose RTSP port is closed has lost its video, and one that is gone is offline', async () => {
  const camera = await rig.startCamera();
  rig.monitor.watch([sourceAt(camera.url)], INTERVAL);
  await reports(PLAYING);
  await camera.rtsp.close();
  await reports({ online: true, video_loss: true });
  await camera.close();
  await reports({ online: false });
  await finds({ outcome: 'unreachable' });

  await rig.startCamera({ port: camera.port });
  await reports(PLAYING);
});

test('reports a card that fails, and its recovery', async () => {
  const camera = await rig.startCamera({ cardFailed: true });
  rig.monitor.watch([sourceAt(camera.url)], INTERVAL);
  await reports({ storage: { fault: true } });
  camera.cardFailed = false;
  await reports({ storage: { fault: false } });
});

test('reports stay the same, and nothing is announced, while nothing changes', async () => {
  const camera = await rig.startCamera({ clockOffsetSeconds: 500.5, recordingDays: 3 });
  const source = sourceAt(camera.url);
  rig.monitor.watch([source], INTERVAL);
  await reports({ health: { recording_days: 3 } });
  const { changes } = rig;
  rig.monitor.watch([structuredClone(source)], INTERVAL);
  await afterMoreChecks(camera, 12);
  expect(rig.changes).toBe(changes);
});

test('whatever a camera says, its reports pass the schemas', async () => {
  const camera = await rig.startCamera({
    manufacturer: ' ',
    model: `a\tb\u0085${'x'.repeat(95)}😀😀`,
    firmware: 'v'.repeat(500),
    serial: 's'.repeat(500),
    mac: '00:00:00:00:00:00',
    clockOffsetSeconds: 5000 * 365 * DAY,
    recordingDays: -4,
  });
  rig.monitor.watch([sourceAt(camera.url)], INTERVAL);
  await afterMoreChecks(camera);
  operations['POST /device/v1/heartbeat'].body.parse({ sequence: 1, devices: [rig.report()] });
  operations['PUT /device/v1/sources/{id}'].body.parse(rig.finding());
  expect(rig.finding()).toMatchObject({
    manufacturer: undefined,
    model: `a b ${'x'.repeat(95)}`,
    mac: undefined,
  });
  expect(rig.report()).toMatchObject({
    ...PLAYING,
    health: { clock_drift_seconds: undefined, recording_days: undefined },
  });
});

describe('another unit at the address', () => {
  test.each([
    ['has the same serial and another MAC', { mac: '02:00:00:00:00:02' }],
    [
      'has another serial and tells no MAC',
      { serial: 'OTHER', unsupported: ['GetNetworkInterfaces'] },
    ],
    [
      'has another password',
      { endpoint: 'urn:uuid:other', account: new Account('admin', 'other') },
    ],
  ])('is not taken for the camera when it %s', async (_, other) => {
    const camera = await rig.startCamera({ serial: 'SAME', mac: '02-00-00-00-00-0a' });
    rig.monitor.watch([sourceAt(camera.url, { serial: 'SAME', mac: '02000000000A' })], INTERVAL);
    await reports(PLAYING);
    const original = { ...camera };
    Object.assign(camera, other);
    await reports({ online: false });
    expect(rig.finding()).toEqual({
      address: camera.url,
      revision: 1,
      outcome: 'unreachable',
      channels: [],
    });
    await expect(rig.monitor.restart('CAM')).rejects.toThrow("doesn't answer");
    expect(camera.restarts).toBe(0);

    Object.assign(camera, original);
    await reports(PLAYING);
  });
});

test('restarts a camera, or says why not in words of our own', async () => {
  const camera = await rig.startCamera();
  rig.monitor.watch([sourceAt(camera.url)], 60);
  await rig.monitor.restart('CAM');
  expect(camera.restarts).toBe(1);

  camera.unsupported = ['SystemReboot'];
  await expect(rig.monitor.restart('CAM')).rejects.toThrow(
    new Error('The camera declined to restart.'),
  );
  camera.forbidden = ['SystemReboot'];
  await expect(rig.monitor.restart('CAM')).rejects.toThrow("isn't allowed to restart");
  await expect(rig.monitor.restart('OTHER')).rejects.toThrow("isn't watching");
  expect(rig.report()).toMatchObject(PLAYING);
});
