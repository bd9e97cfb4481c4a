import type { CameraIdentity } from '@portal/shared-contracts/agent';
import { CameraFailure, ignoreUnlessRefusal } from '../access';
import type { Access } from '../access';
import { inRange } from '../values';
import { readChannels, readStreamUrl } from './channels';
import type { Channel } from './channels';
import { CLOCK_NOISE_SECONDS, OnvifClient } from './client';
import { isAnotherUnit, readEndpoint, readIdentity } from './identity';
import type { KnownUnit } from './identity';
import { EVENTS, readServices, SEARCH } from './services';
import type { Services } from './services';
import { readCardFailed, readRecordingDays } from './storage';

const MAX_DRIFT_SECONDS = 2 ** 31 - 1;

/** The camera, encoder or recorder at one ONVIF address, and what it last said about itself. */
export class OnvifUnit {
  identity: CameraIdentity = {};
  channels: Channel[] = [];
  clockDriftSeconds: number | undefined;
  recordingDays: number | undefined;
  cardFailed: boolean | undefined;
  private services: Services | undefined;
  private readonly streamUrls = new Map<string, URL | undefined>();
  private readonly client: OnvifClient;

  constructor(url: URL) {
    this.client = new OnvifClient(url);
  }

  /** Logs in. If another unit has taken the address, the known one is `unreachable`. */
  async identify(known: KnownUnit, access: Access): Promise<void> {
    await this.client.readClock(access);
    const identity = await readIdentity(this.client, access, known.mac);
    if (isAnotherUnit(identity, known)) throw new CameraFailure('unreachable');
    this.identity = identity;
    this.noteDrift();
  }

  readEndpoint(access: Access): Promise<string | undefined> {
    return readEndpoint(this.client, access);
  }

  /** Once they are known, a failure to read them again leaves them as they were. */
  async refreshChannels(access: Access): Promise<void> {
    try {
      const services = await readServices(this.client, access);
      this.channels = await readChannels(this.client, services, access);
      this.services = services;
      this.streamUrls.clear();
    } catch (error) {
      if (!this.services) throw error;
      ignoreUnlessRefusal(error);
    }
  }

  async refreshStorage(access: Access): Promise<void> {
    const { client } = this;
    const search = this.services?.get(SEARCH);
    const events = this.services?.get(EVENTS);
    const [days, failed] = await Promise.allSettled([
      search
        ? client.optional('search', access, () => readRecordingDays(client, search, access))
        : undefined,
      events
        ? client.optional('events', access, () => readCardFailed(client, events, access))
        : undefined,
    ]);
    if (days.status === 'fulfilled') this.recordingDays = days.value ?? this.recordingDays;
    if (failed.status === 'fulfilled') this.cardFailed = failed.value ?? this.cardFailed;
  }

  /** The empty token means the first. */
  channel(token: string): Channel | undefined {
    return token ? this.channels.find((channel) => channel.token === token) : this.channels[0];
  }

  async streamUrl(token: string, access: Access): Promise<URL | undefined> {
    const channel = this.channel(token);
    if (!channel) return undefined;
    const url = this.streamUrls.get(token) ?? (await readStreamUrl(this.client, channel, access));
    this.streamUrls.set(token, url);
    return url;
  }

  async restart(access: Access): Promise<void> {
    await this.client.call({ operation: 'SystemReboot' }, access);
  }

  private noteDrift(): void {
    const drift = inRange(
      this.client.clockOffsetSeconds ?? NaN,
      -MAX_DRIFT_SECONDS,
      MAX_DRIFT_SECONDS,
    );
    if (drift === undefined) return;
    const last = this.clockDriftSeconds ?? 0;
    this.clockDriftSeconds = Math.abs(drift - last) > CLOCK_NOISE_SECONDS ? drift : last;
  }
}
