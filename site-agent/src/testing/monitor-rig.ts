import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SourceReport } from '@portal/shared-contracts/agent';
import { CameraMonitor } from '../cameras/monitor';
import type { CameraReport, WatchedSource } from '../cameras/monitor';
import { Account } from './account';
import { startOnvifCamera } from './onvif-camera';
import type { OnvifCamera } from './onvif-camera';
import { startRtspCamera } from './rtsp-camera';
import type { RtspCamera } from './rtsp-camera';
import type { OnvifCameraSettings } from './onvif-settings';

/** A source with one camera, `CAM`, and the test cameras' usual login. */
export function sourceAt(
  url: string,
  { password = 'secret', ...rest }: Partial<WatchedSource> & { password?: string } = {},
): WatchedSource {
  return {
    id: randomUUID(),
    revision: 1,
    login: { url, username: 'admin', password },
    mac: null,
    serial: null,
    cameras: [{ serial: 'CAM', channel: '', picture_check: false }],
    ...rest,
  };
}

/** Repeats an assertion until it holds. */
export async function eventually(assertion: () => unknown, patienceMs = 20_000): Promise<void> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      await assertion();
      return;
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(10);
    }
  }
}

/** Every check of an ONVIF camera begins by reading its clock. */
export async function afterMoreChecks(camera: OnvifCamera, count = 3): Promise<void> {
  const checks = (): number =>
    camera.requests.filter((name) => name === 'GetSystemDateAndTime').length;
  const before = checks();
  await eventually(() => assert(checks() > before + count, 'The camera is no longer checked.'));
}

/** A monitor that has discovery off, and a state folder of its own. */
export class MonitorRig {
  readonly stateDir = mkdtempSync(path.join(tmpdir(), 'cameras-'));
  readonly logs: string[] = [];
  changes = 0;
  monitor: CameraMonitor;
  private readonly servers: { close: () => Promise<void> }[] = [];

  constructor(private readonly ffmpeg = 'no-such-ffmpeg') {
    this.monitor = this.newMonitor();
  }

  /** Closes the server along with the rig. */
  async own<Server extends { close: () => Promise<void> }>(
    starting: Promise<Server>,
  ): Promise<Server> {
    const server = await starting;
    this.servers.push(server);
    return server;
  }

  /** An ONVIF camera with an RTSP server, which share one account. */
  async startCamera({
    password = 'secret',
    channels = ['one'],
    ...settings
  }: Partial<OnvifCameraSettings> & { password?: string; channels?: string[] } = {}): Promise<
    OnvifCamera & { rtsp: RtspCamera }
  > {
    const account = new Account('admin', password);
    const rtsp = await this.own(startRtspCamera({ account }));
    const camera = await this.own(
      startOnvifCamera({ account, streams: channels.map(rtsp.url), ...settings }),
    );
    return Object.assign(camera, { rtsp });
  }

  /** Of the first camera. */
  report(): CameraReport | undefined {
    return this.monitor.cameraReports()[0];
  }

  /** Of the first source. */
  finding(): SourceReport | undefined {
    return this.monitor.sourceReports()[0]?.report;
  }

  /** As after a restart of the agent. */
  restart(): void {
    this.monitor.watch([], 60);
    this.monitor = this.newMonitor();
  }

  async close(): Promise<void> {
    this.monitor.watch([], 60);
    await Promise.all(this.servers.map((server) => server.close()));
    rmSync(this.stateDir, { recursive: true, force: true, maxRetries: 3 });
  }

  private newMonitor(): CameraMonitor {
    return new CameraMonitor({
      stateDir: this.stateDir,
      ffmpeg: this.ffmpeg,
      discovery: false,
      onChange: () => (this.changes += 1),
      log: (message) => this.logs.push(message),
    });
  }
}
