import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startMediaServer } from '@portal/site-agent/testing/media-server';
import type { MediaServer } from '@portal/site-agent/testing/media-server';
import { launch, onOutput, stop } from '@portal/tooling/processes';
import { startPortal, temporaryDirectory } from './portal';
import type { Portal } from './portal';
import { test as base } from './test';

/** mediamtx takes no colon in a password; the agent's own tests cover that. */
export const CAMERA_LOGIN = { username: 'admin', password: 'p@ss#1%x' };

const QUICK_TIMINGS = {
  DEVICE_HEARTBEAT_SECONDS: '10',
  ALERT_OPEN_SECONDS: '5',
  ALERT_RESOLVE_SECONDS: '5',
  DEMO_SIMULATOR: '0',
};

export interface RunningAgent {
  output: () => string;
  exitCode: () => number | null;
  kill: (signal?: NodeJS.Signals) => Promise<void>;
}

/** A computer at a site, which has downloaded the agent. */
export interface Computer {
  program: string;
  stateDir: string;
  /** Gives its copy another checksum, and so another version, than the portal's. */
  outdate: () => void;
  /** Discovery is always off. */
  start: (args: string[], environment?: Record<string, string>) => RunningAgent;
}

/** Each worker has a portal of its own, with short intervals and no simulator. */
export const test = base.extend<{ computer: Computer; media: MediaServer }, { portal: Portal }>({
  portal: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const portal = await startPortal(QUICK_TIMINGS);
      await provide(portal);
      await portal.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ portal }, provide) => provide(portal.url),

  // eslint-disable-next-line no-empty-pattern
  async media({}, provide) {
    const media = await startMediaServer({ login: CAMERA_LOGIN });
    await provide(media);
    await media.stop();
  },

  async computer({ portal }, provide) {
    const folder = temporaryDirectory();
    const program = path.join(folder, 'site-agent.mjs');
    const stateDir = path.join(folder, 'state');
    writeFileSync(program, await (await fetch(`${portal.url}/agent/site-agent.mjs`)).text());
    const agents: RunningAgent[] = [];

    function start(args: string[], environment = {}): RunningAgent {
      const command = [program, '--state', stateDir, '--no-discovery', ...args];
      const env = { LC_ALL: 'en_US.UTF-8', ...environment };
      const child = launch(process.execPath, command, { cwd: folder, env });
      let output = '';
      onOutput(child, (text) => (output += text));
      const agent = {
        output: () => output,
        exitCode: () => child.exitCode,
        kill: (signal?: NodeJS.Signals) => stop(child, signal),
      };
      agents.push(agent);
      return agent;
    }

    await provide({ program, stateDir, start, outdate: () => appendFileSync(program, '// old\n') });
    await Promise.all(agents.map((agent) => agent.kill()));
    rmSync(folder, { recursive: true, force: true });
  },
});
