import type { InputOf } from '@portal/shared-contracts/api';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { FRAME } from '../picture/picture-check';
import type { Decoder } from './decoder';
import type { OnvifUnit } from './onvif/unit';
import type { PictureWatch } from './picture-watch';
import { keyFrameReader } from './rtsp/key-frame';
import type { KeyFrame } from './rtsp/key-frame';
import type { VideoTrack } from './rtsp/video-track';
import { cleanText } from './values';
import type { Size } from './values';

const MAX_HOST_LENGTH = 255;
const MEASURE_EVERY_MS = 60 * MINUTE_MS;
/** A stream that is just starting often gives no frame, so it gets more tries before a rest. */
const TRIES_FOR_A_FRAME = 3;

export type CameraReport = NonNullable<
  InputOf<'POST /device/v1/heartbeat'>['body']['devices']
>[number];

type CameraState = 'unchecked' | 'playing' | 'video_loss' | 'password_refused' | 'offline';

/** One channel of a source, which the portal knows by its serial. */
export class Camera {
  state: CameraState = 'unchecked';
  isLooking = false;
  private track: VideoTrack | undefined;
  private size: Size | undefined;
  private measureAt = 0;
  private missedFrames = 0;

  constructor(
    readonly serial: string,
    public channel: string,
    readonly picture: PictureWatch,
    /** ONVIF tells the resolution; that of a plain stream is read from a frame. */
    private readonly isPlainStream: boolean,
  ) {}

  get isDecodable(): boolean {
    return !this.track || !!keyFrameReader(this.track);
  }

  get wantsFrame(): boolean {
    const hasUse = this.picture.isDue || this.needsMeasuring;
    return hasUse && this.state === 'playing' && this.isDecodable && !this.isLooking;
  }

  private get needsMeasuring(): boolean {
    return this.isPlainStream && performance.now() >= this.measureAt;
  }

  noteVideo(track: VideoTrack | undefined): void {
    this.state = track ? 'playing' : 'video_loss';
    if (!track) return;
    if (JSON.stringify(track) !== JSON.stringify(this.track)) this.measureAt = 0;
    this.track = track;
  }

  async examine(frame: KeyFrame, decoder: Decoder, signal: AbortSignal): Promise<void> {
    if (this.needsMeasuring) {
      this.size = await decoder.measure(frame, signal);
      this.measureAt = performance.now() + MEASURE_EVERY_MS;
    }
    if (this.picture.isDue) await this.picture.inspect(await decoder.toRgb(frame, FRAME, signal));
    this.missedFrames = 0;
  }

  /** True when it has just given up for a while. */
  noteMissedFrame(): boolean {
    if (++this.missedFrames < TRIES_FOR_A_FRAME) return false;
    this.picture.postpone();
    this.measureAt = performance.now() + MEASURE_EVERY_MS;
    return this.missedFrames === TRIES_FOR_A_FRAME;
  }

  report(host: string, unit: OnvifUnit | undefined): CameraReport {
    const { serial, state } = this;
    if (state === 'unchecked') return { serial, online: null };
    if (state === 'offline') return { serial, online: false };
    const address = cleanText(host, MAX_HOST_LENGTH);
    const pictureCommands = this.isDecodable ? ['snapshot', 'accept_view'] : [];
    if (state === 'password_refused')
      return {
        serial,
        online: true,
        password_refused: true,
        health: { address },
        capabilities: pictureCommands,
      };

    return {
      serial,
      online: true,
      video_loss: state === 'video_loss',
      firmware: unit?.identity.firmware,
      storage:
        unit?.cardFailed === undefined ? undefined : { state: 'normal', fault: unit.cardFailed },
      picture: this.picture.isOn ? this.picture.verdict : undefined,
      health: {
        address,
        codec: this.track?.codec,
        ...(unit ? unit.channel(this.channel)?.size : this.size),
        clock_drift_seconds: unit?.clockDriftSeconds,
        recording_days: unit?.recordingDays,
      },
      capabilities: [...pictureCommands, ...(unit && unit.channels.length <= 1 ? ['restart'] : [])],
    };
  }
}
