import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from '@portal/shared-contracts/customers';
import type { Device, DeviceDetail } from '@portal/shared-contracts/devices';
import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { startMediaServer } from '@portal/site-agent/testing/media-server';
import type { MediaServer } from '@portal/site-agent/testing/media-server';
import { startOnvifCamera } from '@portal/site-agent/testing/onvif-camera';
import { AGENT_BUNDLE, buildAgent } from '@portal/tooling/build-agent';
import { launch, run, stop } from '@portal/tooling/processes';
import { pathWithCondaProgram } from '@portal/tooling/servers/conda-programs';
import { waitUntil } from '@portal/tooling/wait-until';
import { startPortal, temporaryDirectory } from '../../support/portal';
import { Client } from '../client';
import type { Figure } from '../figure';

const API = '/cf/v1/dealer-management';
const CAMERAS = 64;
/** Cameras share a stream, which keeps the rig cheap. Each still has a connection of its own. */
const STREAMS = ['a', 'b', 'c', 'd'];
const INTERVAL_SECONDS = 60;
/** Every picture is checked once in this time. */
const WINDOW_MS = 5 * MINUTE_MS;
const TICKS_PER_SECOND = 100;

/** A still scene with sensor noise: 1080p H.264 at 4 Mbit/s, with a key frame every two seconds. */
async function encodeClip(file: string): Promise<void> {
  const scene = 'testsrc2=size=1920x1080:rate=15,loop=loop=-1:size=1,noise=alls=8:allf=t';
  const encoding = '-t 4 -c:v libx264 -preset veryfast -bf 0 -g 30 -b:v 4M -pix_fmt yuv420p';
  await run('ffmpeg', ['-f', 'lavfi', '-i', scene, ...encoding.split(' '), file]);
}

/** Asks once a second, so that asking adds little to the load that is measured. */
const until = (what: string, check: () => Promise<boolean>): Promise<void> =>
  waitUntil(what, check, 5 * MINUTE_MS, SECOND_MS);

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // An ffmpeg may end between two reads.
    return '';
  }
}

/** User and system time, of the process and of the children that have ended. */
function cpuSeconds(pid: number): number {
  const ticks = readProc(pid, 'stat').split(') ')[1]?.split(' ').slice(11, 15) ?? [];
  return ticks.reduce((sum, value) => sum + Number(value), 0) / TICKS_PER_SECOND;
}

function residentMegabytes(pid: number): number {
  const kibibytes = Number(/VmRSS:\s+(\d+)/.exec(readProc(pid, 'status'))?.[1] ?? 0);
  const children = readProc(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  return children.reduce(
    (sum, child) => sum + residentMegabytes(Number(child)),
    (kibibytes * 1024) / 1e6,
  );
}

async function measureCost(pid: number): Promise<Figure[]> {
  const [start, cpuBefore] = [performance.now(), cpuSeconds(pid)];
  const samples: number[] = [];
  while (performance.now() - start < WINDOW_MS) {
    samples.push(residentMegabytes(pid));
    await sleep(100);
  }
  const share = ((cpuSeconds(pid) - cpuBefore) * SECOND_MS) / (performance.now() - start);
  const average = samples.reduce((sum, sample) => sum + sample) / samples.length;
  return [
    {
      name: 'Agent and ffmpeg, 64 cameras: share of one core',
      value: share * 100,
      unit: '%',
      target: 10,
    },
    {
      name: 'Agent and ffmpeg, 64 cameras: average memory',
      value: average,
      unit: 'MB',
      target: 150,
    },
    { name: 'Agent and ffmpeg, 64 cameras: peak memory', value: Math.max(...samples), unit: 'MB' },
  ];
}

async function measureDeadStream(
  media: MediaServer,
  clip: string,
  count: (status: string) => Promise<number>,
): Promise<Figure> {
  const start = performance.now();
  await media.unpublish('a');
  await until(
    'the video loss',
    async () => (await count('video_loss')) === CAMERAS / STREAMS.length,
  );
  const value = (performance.now() - start) / SECOND_MS;
  await media.publish('a', { file: clip });
  return {
    name: 'Dead stream shown in the portal, slowest of 16',
    value,
    unit: 's',
    target: 2 * INTERVAL_SECONDS,
  };
}

/** Pairing needs full access, which the dealer has while it installs a new customer. */
async function addSite(admin: Client): Promise<Site> {
  const account = { name: 'Bench', contact_name: 'Bench', email: 'bench@example.com' };
  const { id } = await admin.call<{ id: string }>(`${API}/customers`, account);
  return admin.call<Site>(`${API}/customers/${id}/sites`, { name: 'Bench', timezone: 'UTC' });
}

/** Half of the cameras speak ONVIF and half are plain streams. It reads /proc, so it needs Linux. */
export default async function agent(): Promise<Figure[]> {
  process.env.PATH = pathWithCondaProgram('mediamtx');
  const folder = temporaryDirectory();
  const cleanUp: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })];
  try {
    const clip = path.join(folder, 'clip.mp4');
    await Promise.all([encodeClip(clip), buildAgent()]);
    const portal = await startPortal({ DEMO_SIMULATOR: '0' });
    cleanUp.push(portal.stop);
    const media = await startMediaServer({
      login: { username: 'admin', password: 'secret' },
      digest: true,
    });
    cleanUp.push(media.stop);
    for (const name of STREAMS) await media.publish(name, { file: clip });

    const cameraArguments: string[] = [];
    for (let index = 0; index < CAMERAS; index++) {
      const stream = `${media.url(STREAMS[index % STREAMS.length] ?? '')}?camera=${index}`;
      const onvif =
        index < CAMERAS / 2
          ? await startOnvifCamera({ streams: [stream], cardFailed: false, recordingDays: 30 })
          : undefined;
      if (onvif) cleanUp.push(onvif.close);
      cameraArguments.push('--camera', (onvif?.url ?? stream).replace('://', '://admin:secret@'));
    }

    const admin = await Client.signIn(portal.url, 'admin');
    const site = await addSite(admin);
    const { code } = await admin.call<{ code: string }>(
      `${API}/sites/${site.id}/pairing_codes`,
      {},
    );
    const options = ['--portal', portal.url, '--code', code, '--state', path.join(folder, 'state')];
    const child = launch(
      process.execPath,
      [AGENT_BUNDLE, ...options, '--no-discovery', ...cameraArguments],
      {
        stdio: ['ignore', 'ignore', 'inherit'],
      },
    );
    cleanUp.push(() => stop(child));

    const list = `${API}/devices?siteId=${site.id}&kind=camera&limit=${CAMERAS}`;
    const cameras = async (): Promise<Device[]> =>
      (await admin.call<{ results: Device[] }>(list)).results;
    const count = async (status: string): Promise<number> =>
      (await cameras()).filter((camera) => camera.status === status).length;
    const allOnline = (): Promise<void> =>
      until('every camera to be online', async () => (await count('online')) === CAMERAS);

    await allOnline();
    for (const { id } of await cameras())
      await until(
        'every view to be learned',
        async () =>
          (await admin.call<DeviceDetail>(`${API}/devices/${id}`)).picture?.verdict === 'clear',
      );
    const [cost, deadStream] = await Promise.all([
      measureCost(child.pid ?? NaN),
      measureDeadStream(media, clip, count),
    ]);
    // Otherwise the cost would be that of an agent that had stopped working.
    await allOnline();
    return [...cost, deadStream];
  } finally {
    for (const step of cleanUp.reverse()) await step();
  }
}
