import { parseCameraAddress } from '@portal/shared-contracts/agent';
import type { CameraAddress, SourceReport } from '@portal/shared-contracts/agent';
import { CameraFailure, isRefusal } from './access';
import type { Access, Credentials } from './access';
import type { Discovery } from './discovery';
import type { KnownUnit } from './onvif/identity';
import { OnvifUnit } from './onvif/unit';
import type { KeyFrame } from './rtsp/key-frame';
import { checkStream, fetchKeyFrame } from './rtsp/stream';
import type { VideoTrack } from './rtsp/video-track';
import type { SourceMemory } from './source-memory';
import { likelyHosts } from './whereabouts';

/** Channels, stream addresses and storage are read again at every so many visits. */
const VISITS_PER_REFRESH = 5;
/** Cameras that save bandwidth send key frames far apart. */
const KEY_FRAME_TIMEOUT_MS = 20_000;

/** The way to one source: where it is now, and whether its login may be tried. */
export class SourceLink {
  /** Undefined for a plain RTSP stream. */
  unit: OnvifUnit | undefined;
  known: KnownUnit;
  timeoutMs = 0;
  isRefused = false;
  private readonly login: Credentials;
  private goodVisits = 0;
  private doubtsChannels = false;

  constructor(
    private readonly given: CameraAddress,
    source: KnownUnit & { revision: number; login: Credentials },
    private readonly memory: SourceMemory,
    private readonly discovery: Discovery,
    private readonly signal: AbortSignal,
  ) {
    this.known = source;
    this.login = source.login;
    memory.useLogin(source.revision, new URL(given.url).hostname);
    if (given.protocol === 'onvif') this.unit = new OnvifUnit(this.urlAt(this.host));
  }

  get host(): string {
    return this.memory.host ?? new URL(this.given.url).hostname;
  }

  get shownAddress(): string {
    return parseCameraAddress(this.urlAt(this.host).href)?.shown ?? this.given.shown;
  }

  get findings(): Partial<SourceReport> {
    const channels = this.unit?.channels.map(({ token, name }) => ({ channel: token, name }));
    return { ...this.unit?.identity, channels: channels ?? [{ channel: '' }] };
  }

  /** Logs in, makes sure that it is the same unit, and then has its streams checked. */
  async visit(checkStreams: () => Promise<void>): Promise<void> {
    const { unit, host } = this;
    const usesLogin = this.memory.mayLogIn(host);
    this.isRefused = false;
    try {
      if (unit) await this.identify(unit);
      await checkStreams();
      if (usesLogin && !this.isRefused) this.memory.forgetRefusal(host);
      this.goodVisits += 1;
    } catch (error) {
      this.goodVisits = 0;
      throw error;
    }
  }

  /** Reads only after some visits, and never fails. */
  async refreshStorage(): Promise<void> {
    if (this.goodVisits % VISITS_PER_REFRESH === 1) await this.unit?.refreshStorage(this.access());
  }

  async checkStream(channel: string): Promise<VideoTrack | undefined> {
    let track: VideoTrack | undefined;
    try {
      track = await this.withStream(channel, checkStream);
      return track;
    } finally {
      // The stream may have been given another profile or address.
      if (!track) this.doubtsChannels = true;
    }
  }

  keyFrame(channel: string): Promise<KeyFrame | undefined> {
    return this.withStream(channel, (url, access) =>
      fetchKeyFrame(url, { ...access, timeoutMs: KEY_FRAME_TIMEOUT_MS }),
    );
  }

  async restart(unit: OnvifUnit): Promise<void> {
    await this.notingRefusal(this.host, () => unit.identify(this.known, this.access()));
    await unit.restart(this.access());
  }

  /** Looks for the unit at another address, and stays there if a login confirms it. */
  async follow(maxSearchAgeMs: number): Promise<boolean> {
    const { endpoints } = this.memory;
    if (!this.unit || this.signal.aborted || !(this.known.mac || endpoints.length > 0))
      return false;
    const matches = await this.discovery.search(this.signal, maxSearchAgeMs);
    for (const host of likelyHosts(matches, this.known, endpoints)) {
      if (host === this.host || !this.memory.mayLogIn(host)) continue;
      const unit = new OnvifUnit(this.urlAt(host));
      try {
        await this.notingRefusal(host, () => unit.identify(this.known, this.access(host)));
      } catch {
        continue;
      }
      this.unit = unit;
      this.memory.noteHost(host);
      return true;
    }
    return false;
  }

  private async identify(unit: OnvifUnit): Promise<void> {
    const { host, memory } = this;
    if (memory.wasRefusedByStranger(host) && (await this.recognizes(unit)))
      memory.forgetRefusal(host);
    try {
      await this.notingRefusal(host, () => unit.identify(this.known, this.access()));
    } catch (error) {
      // A unit that took over the address may well have another password.
      if (!isRefusal(error) || (await this.recognizes(unit)) !== false) throw error;
      memory.noteStranger(host);
      throw new CameraFailure('unreachable');
    }
    if (this.goodVisits % VISITS_PER_REFRESH !== 0 && !this.doubtsChannels) return;
    this.doubtsChannels = false;
    await this.notingRefusal(host, () => unit.refreshChannels(this.access()));
    memory.noteEndpoints(await this.presentEndpoints(unit));
  }

  /** Tells without a login whether this is the unit that was here before, if that can be told. */
  private async recognizes(unit: OnvifUnit): Promise<boolean | undefined> {
    const { endpoints } = this.memory;
    const [present] = endpoints.length > 0 ? await this.presentEndpoints(unit) : [];
    return present === undefined ? undefined : endpoints.includes(present);
  }

  private async presentEndpoints(unit: OnvifUnit): Promise<string[]> {
    const told = await unit.readEndpoint(this.access());
    const seen = this.discovery.latest.find(({ host }) => host === this.host)?.endpoint;
    return [told, seen].filter((endpoint) => endpoint !== undefined);
  }

  private withStream<Result>(
    channel: string,
    use: (url: URL, access: Access) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.notingRefusal(this.host, async () => {
      const url = this.unit
        ? await this.unit.streamUrl(channel, this.access())
        : this.urlAt(this.host);
      return url && use(url, this.access());
    });
  }

  private async notingRefusal<Result>(
    host: string,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    const usesLogin = this.memory.mayLogIn(host);
    try {
      return await attempt();
    } catch (error) {
      if (isRefusal(error) && usesLogin) this.memory.noteRefusal(host);
      if (isRefusal(error) && host === this.host) this.isRefused = true;
      throw error;
    }
  }

  private access(host = this.host): Access {
    const login = this.login.username && this.memory.mayLogIn(host) ? this.login : undefined;
    return { login, signal: this.signal, timeoutMs: this.timeoutMs };
  }

  private urlAt(hostname: string): URL {
    return Object.assign(new URL(this.given.url), { hostname });
  }
}
