import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Account } from '../testing/account';
import { listen } from '../testing/listen';
import { eventually, MonitorRig, sourceAt } from '../testing/monitor-rig';
import { startOnvifCamera } from '../testing/onvif-camera';
import { startRtspCamera } from '../testing/rtsp-camera';

const INTERVAL = 0.1;
const PLAYING = { online: true, video_loss: false };

let rig;
const reports = (expected) => eventually(() => expect(rig.report()).toMatchObject(expected));
const finds = (expected) => eventually(() => expect(rig.finding()).toMatchObject(expected));

beforeEach(() => (rig = new MonitorRig()));
afterEach(() => rig.close());

const serve = (server) => rig.own(listen(server, '127.0.0.1'));

test.each(['MD5', 'SHA-256'])('watches a plain stream behind digest with %s', async (digest) => {
  const account = new Account('admin', 'p@ss#1%:x');
  const rtsp = await rig.own(startRtspCamera({ account, digest }));
  rig.monitor.watch([sourceAt(rtsp.url('door'), { password: account.password })], 60);
  await finds({ outcome: 'connected' });
  expect(rig.finding()).toEqual({
    address: rtsp.url('door'),
    revision: 1,
    outcome: 'connected',
    channels: [{ channel: '' }],
  });
  expect(rig.report()).toEqual({
    serial: 'CAM',
    ...PLAYING,
    health: { address: '127.0.0.1', codec: 'H.264' },
    capabilities: ['snapshot', 'accept_view'],
  });
  await expect(rig.monitor.restart('CAM')).rejects.toThrow("can't be restarted");
});

test.each(['missing', 'silent', 'audio_only'])(
  'a stream that is %s is video loss, until it plays',
  async (state) => {
    const rtsp = await rig.own(startRtspCamera());
    rtsp.streams.door = state;
    rig.monitor.watch([sourceAt(rtsp.url('door'))], INTERVAL);
    await reports({ online: true, video_loss: true });
    expect(rig.finding().outcome).toBe('connected');
    rtsp.streams.door = 'playing';
    await reports(PLAYING);
  },
);

test('a wrong password is tried once, and no secret is logged, reported or stored', async () => {
  const account = new Account();
  const rtsp = await rig.own(startRtspCamera({ account }));
  rig.monitor.watch(
    [sourceAt(`${rtsp.url('door')}?pwd=hunter2`, { password: 'hunter2' })],
    INTERVAL,
  );
  await eventually(() => expect(rtsp.requests.length).toBeGreaterThan(5));
  expect(rig.report()).toMatchObject({ online: true, password_refused: true });
  expect(rig.finding().address).toBe(`${rtsp.url('door')}?pwd=***`);
  expect(account.wrongAttempts).toBe(1);

  const folder = path.join(rig.stateDir, 'sources');
  const file = path.join(folder, readdirSync(folder)[0]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(JSON.stringify([rig.logs, rig.report(), readFileSync(file, 'utf8')])).not.toContain(
    'hunter2',
  );
});

test('a state folder that takes no files stops nothing', async () => {
  writeFileSync(path.join(rig.stateDir, 'sources'), '');
  const rtsp = await rig.own(startRtspCamera());
  rig.monitor.watch([sourceAt(rtsp.url('door'))], 60);
  await reports(PLAYING);
  expect(rig.logs[0]).toContain("couldn't write to its state folder");
});

test.each([
  ['http', 'a web page', () => http.createServer((_, reply) => reply.end('<html>Hello'))],
  ['http', 'an endless reply', () => http.createServer((_, reply) => reply.write('x'.repeat(5e6)))],
  ['http', 'another protocol', () => net.createServer((socket) => socket.write('220 Ready\r\n'))],
  ['https', 'plain HTTP', () => http.createServer()],
  ['rtsp', 'a web server', () => http.createServer((_, reply) => reply.end())],
  ['rtsp', 'another protocol', () => net.createServer((socket) => socket.write('220 Ready\r\n'))],
])('an %s address that leads to %s is not a camera', async (scheme, _, createServer) => {
  const { port } = await serve(createServer());
  rig.monitor.watch([sourceAt(`${scheme}://127.0.0.1:${port}/`)], 60);
  await finds({ outcome: 'not_a_camera' });
  expect(rig.report()).toEqual({ serial: 'CAM', online: false });
});

test('an address of another kind is never opened', async () => {
  rig.monitor.watch([sourceAt(`file://${rig.stateDir}/video.mp4`)], 60);
  await reports({ online: false });
  expect(rig.logs).toEqual([expect.stringContaining('neither ONVIF nor RTSP')]);
});

test('follows no redirect', async () => {
  const onConnection = jest.fn();
  const elsewhere = `127.0.0.1:${(await serve(net.createServer(onConnection))).port}`;
  const web = await serve(
    http.createServer((_, reply) =>
      reply.writeHead(307, { location: `http://${elsewhere}/` }).end(),
    ),
  );
  const rtsp = await rig.own(startRtspCamera());
  Object.assign(rtsp, { streams: { door: 'redirected' }, redirectTo: `rtsp://${elsewhere}/` });
  rig.monitor.watch([sourceAt(`http://127.0.0.1:${web.port}/`), sourceAt(rtsp.url('door'))], 60);
  await eventually(() =>
    expect(rig.monitor.cameraReports()).toMatchObject([{ online: false }, { video_loss: true }]),
  );
  expect(onConnection).not.toHaveBeenCalled();
});

async function hungSources() {
  const onvif = await rig.own(startOnvifCamera({ hangsOn: ['GetDeviceInformation'] }));
  const rtsp = await rig.own(startRtspCamera());
  rtsp.streams.hung = 'hung';
  return { onvif, rtsp, sources: [sourceAt(onvif.url), sourceAt(rtsp.url('hung'))] };
}

test('a hung camera is offline at its deadline', async () => {
  rig.monitor.watch((await hungSources()).sources, 1);
  await eventually(() =>
    expect(rig.monitor.cameraReports()).toMatchObject([{ online: false }, { online: false }]),
  );
});

test('hung cameras delay no other, and an empty list cuts every connection', async () => {
  const { onvif, rtsp, sources } = await hungSources();
  const many = Array.from({ length: 20 }, () => sourceAt(rtsp.url('hung')));
  rig.monitor.watch([...sources, ...many, sourceAt(rtsp.url('door'))], 60);
  await eventually(() => expect(onvif.requests).toContain('GetDeviceInformation'));
  await eventually(() => expect(rig.monitor.cameraReports().at(-1)).toMatchObject(PLAYING));
  expect(rig.monitor.cameraReports().filter(({ online }) => online === null)).toHaveLength(22);

  const { changes } = rig;
  rig.monitor.watch([], 60);
  await eventually(() => expect(onvif.openConnections() + rtsp.openConnections()).toBe(0), 5000);
  expect([rig.monitor.cameraReports(), rig.monitor.sourceReports(), rig.changes]).toEqual([
    [],
    [],
    changes,
  ]);
});

test('nothing is contacted after an empty list', async () => {
  const rtsp = await rig.own(startRtspCamera());
  rig.monitor.watch([sourceAt(rtsp.url('door'))], INTERVAL);
  await reports(PLAYING);
  rig.monitor.watch([], INTERVAL);
  await eventually(() => expect(rtsp.openConnections()).toBe(0));
  rtsp.requests = [];
  await sleep(4000 * INTERVAL);
  expect(rtsp.requests).toEqual([]);
});

test('a view can be accepted only while the picture check is on', async () => {
  const rtsp = await rig.own(startRtspCamera());
  const source = sourceAt(rtsp.url('door'));
  rig.monitor.watch([source], 60);
  await reports(PLAYING);
  await expect(rig.monitor.acceptView('CAM')).rejects.toThrow('picture check is off');
  rig.monitor.watch([{ ...source, cameras: [{ ...source.cameras[0], picture_check: true }] }], 60);
  expect(rig.report().picture).toBeUndefined();
  await rig.monitor.acceptView('CAM');
  expect(rig.report().picture).toBe('learning');
});
