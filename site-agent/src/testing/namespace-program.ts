// Runs inside a test's network namespace, and does there what the test asks over IPC.
import { execFileSync } from 'node:child_process';
import { CameraMonitor } from '../cameras/monitor';
import type { WatchedSource } from '../cameras/monitor';
import { Account } from './account';
import { answerProbes } from './discovery-responder';
import { startOnvifCamera } from './onvif-camera';
import { startRtspCamera } from './rtsp-camera';
import type { OnvifCameraSettings } from './onvif-settings';

const namespace = execFileSync('ip', ['netns', 'identify'], { encoding: 'utf8' }).trim();
if (!namespace || namespace !== process.argv[2])
  throw new Error("This runs only in a test's own network namespace.");

const cameras = new Map<string, () => Promise<unknown>>();
let probes = 0;
let monitor: CameraMonitor | undefined;

const actions = {
  async startCamera(
    host: string,
    settings: Partial<OnvifCameraSettings> = {},
    user: Partial<Account> = {},
  ) {
    const account = Object.assign(new Account(), user);
    const rtsp = await startRtspCamera({ host, account });
    const camera = await startOnvifCamera({
      host,
      port: 80,
      account,
      streams: [rtsp.url('main')],
      ...settings,
    });
    const stopAnswering = await answerProbes(camera, () => (probes += 1));
    cameras.set(host, () => Promise.all([camera.close(), rtsp.close()]).then(stopAnswering));
  },
  async stopCamera(host: string) {
    await cameras.get(host)?.();
  },
  probesHeard: () => probes,
  startMonitor(stateDir: string, discovery: boolean) {
    monitor?.watch([], 60);
    const ignore = (): void => undefined;
    monitor = new CameraMonitor({
      stateDir,
      discovery,
      ffmpeg: 'ffmpeg',
      onChange: ignore,
      log: ignore,
    });
  },
  watch: (sources: WatchedSource[], intervalSeconds: number) =>
    monitor?.watch(sources, intervalSeconds),
  discover: () => monitor?.discover(),
  discoverAndStop() {
    const search = monitor?.discover();
    monitor?.watch([], 60);
    return search;
  },
  reports: () => ({ cameras: monitor?.cameraReports(), sources: monitor?.sourceReports() }),
};
export type Actions = typeof actions;

process.on('message', ({ name, args }: { name: keyof Actions; args: unknown[] }) => {
  const untyped = actions as Record<keyof Actions, (...args: unknown[]) => unknown>;
  void Promise.resolve(untyped[name](...args)).then((result) => process.send?.({ result }));
});
process.on('disconnect', () => process.exit());
