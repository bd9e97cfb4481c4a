import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CameraMonitor } from '../cameras/monitor';
import type { WatchedSource } from '../cameras/monitor';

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
