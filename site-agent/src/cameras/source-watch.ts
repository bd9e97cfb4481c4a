import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseCameraAddress } from '@portal/shared-contracts/agent';
import type { Assignment, SourceOutcome, SourceReport } from '@portal/shared-contracts/agent';
import type { CameraLogin } from '@portal/shared-contracts/camera-login';
import { say } from '../messages';
import { ignoreUnlessRefusal, isRefusal, outcomeOf } from './access';
import { Camera } from './camera';
import type { CameraReport } from './camera';
import type { Decoder } from './decoder';
import type { Discovery } from './discovery';
import type { PictureWatch } from './picture-watch';
import type { KeyFrame } from './rtsp/key-frame';
import { SourceLink } from './source-link';
import type { SourceMemory } from './source-memory';
import { Ticker } from './ticker';

/** Two waits of this share, one for ONVIF and one for video, fit into an interval. */
const WAIT_SHARE = 0.4;
const MIN_WAIT_MS = 1000;
const MAX_WAIT_MS = 10_000;
const MAX_CHANNEL_GAP_MS = 3000;

const OUTCOME_MESSAGES = {
  connected: 'cameraAnswers',
  password_refused: 'refusedPassword',
  unreachable: 'cameraSilent',
  not_a_camera: 'notACamera',
} as const;

export interface WatchedSource extends Omit<Assignment['sources'][number], 'login'> {
  login: CameraLogin;
}

/** What all sources share. */
export interface Site {
  decoder: Decoder;
  discovery: Discovery;
  /** Limits how many streams are received in full at a time. */
  inTurn: <Result>(task: () => Promise<Result>) => Promise<Result>;
  memoryOf: (sourceId: string) => SourceMemory;
  pictureOf: (serial: string) => PictureWatch;
  onChange: () => void;
  log: (message: string) => void;
}

/** Checks one source, at one revision of its login, and its cameras, by a clock of its own. */
export class SourceWatch {
  cameras: Camera[] = [];
  report: SourceReport | undefined;
  /** Undefined if the sealed address is none that the agent may contact. */
  readonly link: SourceLink | undefined;
  private intervalMs = 0;
  private published = '';
  private readonly stopping = new AbortController();
  private readonly ticker = new Ticker(() => this.check(), this.stopping.signal);

  constructor(
    readonly source: WatchedSource,
    private readonly site: Site,
  ) {
    const { signal } = this.stopping;
    setMaxListeners(0, signal);
    const address = parseCameraAddress(source.login.url);
    this.link =
      address && new SourceLink(address, source, site.memoryOf(source.id), site.discovery, signal);
    if (!address) site.log(`${source.id}: ${say('wrongProtocol')}`);
  }

  update(source: WatchedSource, intervalMs: number): void {
    const { link, site } = this;
    const known = new Map(this.cameras.map((camera) => [camera.serial, camera]));
    this.cameras = source.cameras.map(({ serial, channel, picture_check }) => {
      const camera =
        known.get(serial) ?? new Camera(serial, channel, site.pictureOf(serial), !link?.unit);
      camera.channel = channel;
      camera.picture.turn(picture_check).catch(() => site.log(say('cannotSave')));
      return camera;
    });
    if (link) {
      link.known = source;
      link.timeoutMs = Math.min(MAX_WAIT_MS, Math.max(MIN_WAIT_MS, intervalMs * WAIT_SHARE));
    }

    if (intervalMs !== this.intervalMs) {
      this.intervalMs = intervalMs;
      this.ticker.start(intervalMs);
    } else if (this.cameras.some(({ serial }) => !known.has(serial))) {
      void this.ticker.run();
    }
  }

  checkNow(): Promise<void> {
    return this.ticker.run();
  }

  stop(): void {
    this.stopping.abort();
  }

  cameraReports(): CameraReport[] {
    return this.cameras.map((camera) => camera.report(this.link?.host ?? '', this.link?.unit));
  }

  async keyFrame(camera: Camera): Promise<KeyFrame | undefined> {
    if (camera.state !== 'playing') return undefined;
    return this.link?.keyFrame(camera.channel).catch((error: unknown) => {
      if (isRefusal(error)) this.conclude('password_refused');
      return undefined;
    });
  }

  /** Tells of a change, if there is one. */
  publish(): void {
    const reports = JSON.stringify([this.report, this.cameraReports()]);
    if (this.stopping.signal.aborted || reports === this.published) return;
    this.published = reports;
    this.site.onChange();
  }

  private async check(): Promise<void> {
    const { link } = this;
    if (!link) return this.conclude('not_a_camera');
    const outcome = await this.visit(link);
    this.conclude(outcome);
    if (outcome === 'connected') void link.refreshStorage().then(() => this.publish());
    else if (await link.follow(this.intervalMs).catch(() => false)) void this.ticker.run();
  }

  private async visit(link: SourceLink): Promise<SourceOutcome> {
    try {
      await link.visit(() => (link.unit ? this.checkChannels(link) : this.checkPlainStream(link)));
      return 'connected';
    } catch (error) {
      return outcomeOf(error);
    }
  }

  private async checkPlainStream(link: SourceLink): Promise<void> {
    const track = await link.checkStream('');
    for (const camera of this.cameras) {
      camera.noteVideo(track);
      void this.look(camera);
    }
  }

  /** One after another, so that a refusal costs one attempt, but without waiting long for any. */
  private async checkChannels(link: SourceLink): Promise<void> {
    const gapMs = Math.min(
      MAX_CHANNEL_GAP_MS,
      (this.intervalMs * WAIT_SHARE) / this.cameras.length,
    );
    const checks: Promise<void>[] = [];
    for (const camera of this.cameras) {
      checks.push(this.checkChannel(link, camera));
      const gap = sleep(checks.length === 1 ? Math.max(gapMs, MIN_WAIT_MS) : gapMs, undefined, {
        ref: false,
      });
      await Promise.race([Promise.all(checks), checks.at(-1), gap]);
    }
    await Promise.all(checks);
  }

  private async checkChannel(link: SourceLink, camera: Camera): Promise<void> {
    const track = await link.checkStream(camera.channel).catch(ignoreUnlessRefusal);
    // Another channel may have been refused meanwhile.
    if (link.isRefused) return;
    camera.noteVideo(track);
    this.publish();
    void this.look(camera);
  }

  private async look(camera: Camera): Promise<void> {
    if (!camera.wantsFrame) return;
    const { signal } = this.stopping;
    camera.isLooking = true;
    try {
      const frame = await this.site.inTurn(() => this.keyFrame(camera));
      if (!frame) throw new Error(say('noPicture'));
      await camera.examine(frame, this.site.decoder, signal);
      this.publish();
    } catch (error) {
      if (!signal.aborted && camera.noteMissedFrame())
        this.site.log(`${camera.serial}: ${say('cannotCheck')} ${(error as Error).message}`);
    } finally {
      camera.isLooking = false;
    }
  }

  private conclude(outcome: SourceOutcome): void {
    const { link } = this;
    if (this.stopping.signal.aborted) return;
    if (outcome !== 'connected')
      for (const camera of this.cameras)
        camera.state = outcome === 'password_refused' ? outcome : 'offline';
    if (link) {
      if (outcome !== this.report?.outcome)
        this.site.log(`${link.shownAddress}: ${say(OUTCOME_MESSAGES[outcome])}`);
      const found = outcome === 'connected' && link.findings;
      this.report = {
        address: link.shownAddress,
        revision: this.source.revision,
        outcome,
        channels: [],
        ...found,
      };
    }
    this.publish();
  }
}
