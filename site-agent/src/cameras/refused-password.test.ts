import { Account } from '../testing/account';
import { afterMoreChecks, eventually, MonitorRig, sourceAt } from '../testing/monitor-rig';
import { startRtspCamera } from '../testing/rtsp-camera';

const INTERVAL = 0.1;

let rig;
const reports = (expected) => eventually(() => expect(rig.report()).toMatchObject(expected));
const finds = (expected) => eventually(() => expect(rig.finding()).toMatchObject(expected));

beforeEach(() => (rig = new MonitorRig()));
afterEach(() => rig.close());

const PLAYING = { online: true, video_loss: false };

describe('a refused password', () => {
  afterEach(() => jest.restoreAllMocks());
  const cameras = [1, 2, 3, 4, 5, 6].map((number) => ({
    serial: `CAM${number}`,
    channel: `source${number}`,
    picture_check: false,
  }));
  const channels = cameras.map(({ serial }) => serial);

  test.each(['ws-security', 'MD5'])(
    'costs one attempt under %s, across pauses and restarts',
    async (auth) => {
      const recorder = await rig.startCamera({ auth, channels });
      const source = sourceAt(recorder.url, { password: 'wrong', cameras });
      for (const interrupt of [() => {}, () => rig.monitor.watch([], 60), () => rig.restart()]) {
        interrupt();
        rig.monitor.watch([source], INTERVAL);
        await finds({ outcome: 'password_refused' });
        await afterMoreChecks(recorder, 2);
      }
      expect(rig.monitor.cameraReports()).toMatchObject(
        cameras.map(() => ({ online: true, password_refused: true })),
      );
      await expect(rig.monitor.snapshot('CAM1')).rejects.toThrow('refuses its password');
      expect(recorder.account.wrongAttempts).toBe(1);

      rig.monitor.watch(
        [{ ...source, revision: 2, login: { ...source.login, password: 'secret' } }],
        60,
      );
      expect(rig.monitor.sourceReports()).toEqual([]);
      await finds({ outcome: 'connected', revision: 2 });
    },
  );

  test('costs one attempt when only the streams refuse it', async () => {
    const account = new Account('admin', 'other');
    const rtsp = await rig.own(startRtspCamera({ account }));
    const recorder = await rig.startCamera({ streams: channels.map(rtsp.url) });
    rig.monitor.watch([sourceAt(recorder.url, { cameras })], INTERVAL);
    await afterMoreChecks(recorder);
    expect(rig.finding().outcome).toBe('password_refused');
    expect(account.wrongAttempts).toBe(1);
  });

  test('is tried again after 15, 30 and then every 60 minutes', async () => {
    const camera = await rig.startCamera({ auth: 'MD5', password: 'changed' });
    const realNow = Date.now;
    let minutes = 0;
    jest.spyOn(Date, 'now').mockImplementation(() => realNow() + minutes * 60_000);
    rig.monitor.watch([sourceAt(camera.url)], INTERVAL / 4);
    for (const [time, attempts] of [
      [0, 1],
      [14, 1],
      [15, 2],
      [44, 2],
      [45, 3],
      [104, 3],
      [105, 4],
    ]) {
      minutes = time;
      await afterMoreChecks(camera, 2);
      expect([time, camera.account.wrongAttempts]).toEqual([time, attempts]);
    }
    camera.account.password = 'secret';
    minutes = 165;
    await reports(PLAYING);
  });

  test("doesn't hide that the camera has gone", async () => {
    const camera = await rig.startCamera({ password: 'changed' });
    rig.monitor.watch([sourceAt(camera.url)], INTERVAL);
    await reports({ password_refused: true });
    await camera.close();
    await reports({ online: false });
  });
});
