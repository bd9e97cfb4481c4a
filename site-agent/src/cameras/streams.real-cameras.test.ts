import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Account } from '../testing/account';
import { startMediaServer } from '../testing/media-server';
import { eventually, MonitorRig, sourceAt } from '../testing/monitor-rig';
import { startOnvifCamera } from '../testing/onvif-camera';
import { WRONG_HOST } from '../testing/rtsp-camera';

const password = 'p@ss#1%x';
const PLAYING = { online: true, video_loss: false };
const INTERVAL = 0.5;

const folder = mkdtempSync(path.join(tmpdir(), 'ffmpeg-'));
const ffmpeg = path.join(folder, 'ffmpeg');
let server, rig;
const reports = (expected) =>
  eventually(() => expect(rig.report()).toMatchObject(expected), 40_000);

beforeAll(async () => {
  writeFileSync(ffmpeg, '#!/bin/sh\necho "$@" >> "$0.log"\nexec ffmpeg "$@"\n', { mode: 0o700 });
  server = await startMediaServer({ login: { username: 'admin', password } });
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});
beforeEach(() => (rig = new MonitorRig(ffmpeg)));
afterEach(async () => {
  await rig.close();
  await server.unpublish('door');
});

function colorOf(jpeg) {
  const args = '-v error -i - -vf scale=1:1:flags=area -pix_fmt rgb24 -f rawvideo -'.split(' ');
  return [...execFileSync('ffmpeg', args, { input: jpeg })].map((value) => Math.round(value / 64));
}

test.each([
  ['h264', 'H.264'],
  ['h265', 'H.265'],
  ['mjpeg', 'MJPEG'],
])('measures a stream in %s and takes its snapshot', async (codec, name) => {
  await server.publish('door', { codec, filter: 'drawbox=c=0xc08040:t=fill,noise=alls=20' });
  rig.monitor.watch([sourceAt(server.url('door'), { password })], 10);
  await reports({ ...PLAYING, health: { codec: name, width: 640, height: 360 } });
  expect(colorOf(await rig.monitor.snapshot('CAM'))).toEqual([3, 2, 1]);
  expect(readFileSync(`${ffmpeg}.log`, 'utf8')).not.toMatch(/p@ss|127\.0|rtsp/);
});

test('a snapshot of a large, noisy picture stays under 700 kB', async () => {
  await server.publish('door', { size: '1920x1080', filter: 'noise=alls=60' });
  const camera = await rig.own(
    startOnvifCamera({
      account: new Account('admin', password),
      streams: [server.url('door')],
      claimedHost: WRONG_HOST,
    }),
  );
  rig.monitor.watch([sourceAt(camera.url, { password })], 30);
  const jpeg = await rig.monitor.snapshot('CAM');
  expect(jpeg.toString('hex', 0, 2)).toBe('ffd8');
  expect(jpeg.length).toBeLessThanOrEqual(700_000);
});

test('a stopped stream is video loss, and comes back with its new resolution', async () => {
  await server.publish('door');
  rig.monitor.watch([sourceAt(server.url('door'), { password })], INTERVAL);
  await reports({ ...PLAYING, health: { width: 640 } });
  await server.unpublish('door');
  await reports({ online: true, video_loss: true });
  await expect(rig.monitor.snapshot('CAM')).rejects.toThrow('sent no picture');
  await server.publish('door', { size: '320x240' });
  await reports({ ...PLAYING, health: { width: 320, height: 240 } });
});

test('logs in to mediamtx by digest, and is refused with a wrong password', async () => {
  const strict = await startMediaServer({
    login: { username: 'admin', password: 'p@ss#1' },
    digest: true,
  });
  try {
    await strict.publish('door');
    rig.monitor.watch(
      ['p@ss#1', 'wrong'].map((password) => sourceAt(strict.url('door'), { password })),
      20,
    );
    await eventually(() =>
      expect(rig.monitor.cameraReports()).toMatchObject([PLAYING, { password_refused: true }]),
    );
    await strict.stop();
    rig.monitor.watch([sourceAt(strict.url('door'))], 20);
    await reports({ online: false });
  } finally {
    await strict.stop();
  }
});

test('the picture check learns a view, keeps it across a restart, and forgets it when turned off', async () => {
  const STILL = 'loop=loop=-1:size=1,realtime';
  const source = sourceAt(server.url('door'), { password });
  const watch = (picture_check) =>
    rig.monitor.watch(
      [{ ...source, cameras: [{ serial: 'CAM', channel: '', picture_check }] }],
      INTERVAL,
    );
  await server.publish('door', { filter: STILL });
  watch(true);
  await reports({ picture: 'learning' });
  await reports({ picture: 'clear' });

  await server.publish('door', { filter: 'drawbox=c=gray:t=fill' });
  rig.restart();
  watch(true);
  await reports({ picture: 'blocked' });
  await server.publish('door', { filter: `hflip,vflip,${STILL}` });
  await rig.monitor.acceptView('CAM');
  await reports({ picture: 'clear' });

  watch(false);
  expect(rig.report().picture).toBeUndefined();
  await eventually(() => expect(readdirSync(path.join(rig.stateDir, 'views'))).toEqual([]));
  watch(true);
  await reports({ picture: 'learning' });
});
