import { setMaxListeners } from 'node:events';
import type { Sighting, SourceReport } from '@portal/shared-contracts/agent';
import pLimit from 'p-limit';
import { say } from '../messages';
import { outcomeOf } from './access';
import type { Camera, CameraReport } from './camera';
import { Decoder } from './decoder';
import { Discovery } from './discovery';
import { PictureWatch } from './picture-watch';
import { SourceMemory } from './source-memory';
import { SourceWatch } from './source-watch';
import type { Site, WatchedSource } from './source-watch';
import { stateFile } from './state-files';

export type { CameraReport, WatchedSource };

const STREAMS_AT_A_TIME = 8;

const RESTART_FAILURES = {
  unreachable: 'cameraSilent',
  password_refused: 'restartForbidden',
  not_a_camera: 'restartDeclined',
} as const;

interface MonitorOptions {
  stateDir: string;
  ffmpeg: string;
  discovery: boolean;
  onChange: () => void;
  log: (message: string) => void;
}

/** Makes each value once, so that it outlasts a pause in the watching. */
function memoize<Value>(make: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    const value = values.get(key) ?? make(key);
    values.set(key, value);
    return value;
  };
}

function newController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** Watches a site's cameras, and carries out their commands. See docs/dealer/cameras.md. */
export class CameraMonitor {
  private watches = new Map<string, SourceWatch>();
  private activity = newController();
  private readonly site: Site;

  constructor({ stateDir, ffmpeg, discovery, onChange, log }: MonitorOptions) {
    this.site = {
      decoder: new Decoder(ffmpeg),
      discovery: new Discovery(discovery),
      inTurn: pLimit(STREAMS_AT_A_TIME),
      memoryOf: memoize((id) => new SourceMemory(stateFile(stateDir, 'sources', id), log)),
      pictureOf: memoize((serial) => new PictureWatch(stateFile(stateDir, 'views', serial))),
      onChange,
      log,
    };
  }

  /** A new source, or a new revision, is tried at once. An empty list stops all traffic. */
  watch(sources: WatchedSource[], intervalSeconds: number): void {
    const earlier = this.watches;
    for (const [id, watch] of earlier) {
      if (sources.some((source) => source.id === id && source.revision === watch.source.revision))
        continue;
      watch.stop();
      earlier.delete(id);
    }
    this.watches = new Map();
    for (const source of sources) {
      const watch = earlier.get(source.id) ?? new SourceWatch(source, this.site);
      this.watches.set(source.id, watch);
      watch.update(source, intervalSeconds * 1000);
    }
    if (sources.length === 0) {
      this.activity.abort();
      this.activity = newController();
    }
  }

  /** One for every camera, with `online: null` until its first check ends. */
  cameraReports(): CameraReport[] {
    return [...this.watches.values()].flatMap((watch) => watch.cameraReports());
  }

  /** The latest finding for each source that has been tried at its present revision. */
  sourceReports(): { id: string; report: SourceReport }[] {
    return [...this.watches].flatMap(([id, { report }]) => (report ? [{ id, report }] : []));
  }

  /** One ONVIF search, on every IPv4 interface. It sends nothing when discovery is off. */
  async discover(): Promise<Sighting[]> {
    const matches = await this.site.discovery.search(this.activity.signal);
    return matches.map(({ sighting }) => sighting);
  }

  /** A JPEG of at most 700 kB. */
  async snapshot(serial: string): Promise<Buffer> {
    const { signal } = this.activity;
    const { watch, camera } = await this.findAnswering(serial);
    if (!camera.isDecodable) throw new Error(say('undecodable'));
    const frame = await watch.keyFrame(camera);
    if (!frame) throw new Error(say('noPicture'));
    return this.site.decoder.toJpeg(frame, signal).catch(() => {
      throw new Error(say('undecodable'));
    });
  }

  async restart(serial: string): Promise<void> {
    const { link } = (await this.findAnswering(serial)).watch;
    if (!link?.unit || link.unit.channels.length > 1) throw new Error(say('notRestartable'));
    await link.restart(link.unit).catch((error: unknown) => {
      throw new Error(say(link.isRefused ? 'refusedPassword' : RESTART_FAILURES[outcomeOf(error)]));
    });
  }

  async acceptView(serial: string): Promise<void> {
    const { watch, camera } = this.find(serial);
    if (!camera.picture.isOn) throw new Error(say('checkIsOff'));
    await camera.picture.acceptView().catch(() => {
      throw new Error(say('cannotSave'));
    });
    watch.publish();
  }

  private find(serial: string): { watch: SourceWatch; camera: Camera } {
    for (const watch of this.watches.values()) {
      const camera = watch.cameras.find((candidate) => candidate.serial === serial);
      if (camera) return { watch, camera };
    }
    throw new Error(say('notWatched'));
  }

  private async findAnswering(serial: string): Promise<{ watch: SourceWatch; camera: Camera }> {
    const { watch, camera } = this.find(serial);
    // The last check may be a minute old, or still under way.
    if (camera.state !== 'playing') await watch.checkNow();
    if (camera.state === 'password_refused') throw new Error(say('refusedPassword'));
    if (camera.state === 'offline' || camera.state === 'unchecked')
      throw new Error(say('cameraSilent'));
    return { watch, camera };
  }
}
